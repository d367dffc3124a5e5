// What a student has entered in lesson 1, kept as plainly as it can be.

export const LABELS = {
  ma: 'Mass of A',
  mb: 'Mass of B',
  vax: 'Velocity of A',
  vbx: 'Velocity of B',
};

const LESSON = { ma: 2, mb: 3, vax: 4, vbx: -1 };

/** Steps in order, as the lesson's text gives them. Those with `own` do not use the lesson's numbers. */
export const STEPS = [
  {
    id: 'equal-balls',
    own: { ma: 1, mb: 1, vax: 4, vbx: 0 },
    options: ['It stops', 'It bounces back'],
    takes: ({ vbx }) => vbx === 0,
  },
  { id: 'signs' },
  { id: 'momentum' },
  {
    id: 'head-on',
    own: { ma: 2, mb: 2, vax: 3, vbx: -3 },
    options: ['Zero, at every moment', 'Twice that of one ball'],
    takes: ({ ma, mb, vax, vbx }) => ma === mb && vax === -vbx,
  },
  { id: 'missing-velocity', own: { ma: 3, mb: 6, vax: 5, vbx: -1 } },
  {
    id: 'pushes',
    own: { ma: 5, mb: 1, vax: 3, vbx: 0 },
    options: ['A exerts the larger force'],
    takes: ({ vax, vbx }) => vax > vbx,
  },
  { id: 'acceleration' },
];

export class Student {
  shared = {};
  atStep = STEPS.map(() => ({}));
  answers = [];

  numbers(step) {
    const { own } = STEPS[step];
    return own
      ? { ...own, ...this.atStep[step] }
      : { ...LESSON, ...this.shared };
  }

  usual(step) {
    return STEPS[step].own ?? LESSON;
  }

  /** The first step's numbers go on to the later steps only while none has been entered there. */
  isAllFromFirst() {
    return Object.entries(this.shared).every(
      ([key, value]) => this.atStep[0][key] === value,
    );
  }

  /** Whether the step's question can be asked with its present numbers. */
  canAnswer(step) {
    const { options, takes } = STEPS[step];
    return options && !this.answers[step] && takes(this.numbers(step));
  }

  type(step, key, value) {
    const goesOn = !STEPS[step].own || (step === 0 && this.isAllFromFirst());
    if (STEPS[step].own) this.atStep[step][key] = value;
    if (goesOn) this.shared[key] = value;
  }

  reset(step) {
    if (!STEPS[step].own) this.shared = {};
    if (step === 0 && this.isAllFromFirst()) this.shared = {};
    this.atStep[step] = {};
  }
}
