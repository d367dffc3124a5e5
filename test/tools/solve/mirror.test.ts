import fc from 'fast-check';
import { expect, test } from 'vitest';
import { recalculate } from './recalculate.ts';
import { solved } from './solved.ts';

type Truth = Record<string, number>;

const G = 9.8;

/** Irrational steps keep a draw clear of special cases, such as equal masses. */
const between = (low: number, high: number, seed: number) =>
  fc
    .integer({ min: 1, max: 9999 })
    .map((step) => low + (high - low) * ((step * seed) % 1));

const draws = fc.record({
  ma: between(0.2, 5, Math.SQRT2),
  mb: between(0.2, 5, Math.PI),
  vb: between(-6, 6, Math.E),
  closing: between(1, 8, Math.LN2),
  e: between(0.1, 0.9, Math.LN10),
});

/** Every value of a collision with A on the left, and of each stage that could go with it. */
function truthOf({ ma, mb, vb, closing, e }: Truth, event: string): Truth {
  const va = event === 'burst' ? vb : vb + closing;
  const separation = { stick: 0, burst: closing }[event] ?? e * closing;
  const share = event === 'wall' ? 1 : mb / (ma + mb);
  const centre = va + share * (vb - va);
  const [va2, vb2] = [
    centre - share * separation,
    centre + (1 - share) * separation,
  ];
  const [struck, mass] = { wall: [va2, ma], stick: [va2, ma + mb] }[event] ?? [
    vb2,
    mb,
  ];
  const energy = (a: number, b: number) => (ma * a * a + mb * b * b) / 2;
  const j = ma * (va2 - va);
  const lost = energy(va, vb) - energy(va2, vb2);
  return {
    ...{ ma, mb, e, va, vb, va2, vb2, j, lost, separation },
    ...{ t: 0.02, f: j / 0.02, d: Math.abs(va + va2) * 0.01 },
    ...{
      ha: va ** 2 / (2 * G),
      h2: va2 ** 2 / (2 * G),
      hb2: vb2 ** 2 / (2 * G),
    },
    ...{
      l: 12,
      swing: (Math.acos(1 - struck ** 2 / (2 * G * 12)) * 180) / Math.PI,
    },
    ...{ mu: 0.4, slide: struck ** 2 / (2 * 0.4 * G) },
    ...{ k: 300, x: Math.abs(struck) * Math.sqrt(mass / 300) },
    ...{ t2: 2, sa: 2 * Math.abs(va2), sb: 2 * Math.abs(vb2) },
    ...{
      ka: energy(va, 0),
      kb: energy(0, vb),
      ka2: energy(va2, 0),
      kb2: energy(0, vb2),
    },
    ...{ pa: ma * va, pb2: mb * vb2, released: -lost, approach: closing },
  };
}

const SIGNED = /^(v|p|[jf]$)/;

const mirrored = (truth: Truth): Truth =>
  Object.fromEntries(
    Object.entries(truth).map(([key, value]) => [
      key,
      SIGNED.test(key) ? -value : value,
    ]),
  );

const STRUCK = ['slide mu', 'l swing', 'k x'];

/** For each event: what every link has, and the keys that each problem gives. The velocities that it leaves out are asked. */
const PROBLEMS: [string, string, string[]][] = [
  [
    'stick',
    'stick',
    [
      ...[...STRUCK, 'h2', 'ha', 'ka', 'approach', 'lost'].map(
        (stage) => `ma mb vb ${stage}`,
      ),
      'ma mb va kb',
      'ma mb pa slide mu',
    ],
  ],
  [
    'bounce',
    'e=?',
    [
      ...STRUCK,
      'h2',
      'hb2',
      'sa t2',
      'sb t2',
      'ka2',
      'kb2',
      'pb2',
      'lost',
      'separation',
      'j',
      'f t',
    ].map((stage) => `ma mb va vb ${stage}`),
  ],
  [
    'bounce',
    '',
    [
      ...[...STRUCK, 'h2', 'hb2', 'ha', 'ka', 'approach'].map(
        (stage) => `ma mb vb e ${stage}`,
      ),
      'ma mb vb2 e ha',
    ],
  ],
  [
    'bounce',
    'e=?',
    ['ma mb vb ha hb2', 'ma mb vb h2 hb2', 'ma mb vb approach separation'],
  ],
  [
    'burst',
    'burst',
    [...STRUCK, 'h2', 'hb2', 'released', 'separation', 'ka2', 'sb t2'].map(
      (stage) => `ma mb va ${stage}`,
    ),
  ],
  [
    'wall',
    'mb=inf&e=?',
    [...STRUCK, 'ka2'].map((stage) => `ma va vb ${stage}`),
  ],
  [
    'wall',
    'alone',
    [
      'ma f t d',
      'ma va f d',
      'ma va2 f d',
      'ma va t d',
      'ma f t ka',
      'ma j slide mu',
    ],
  ],
];

const CASES = PROBLEMS.flatMap(([event, flags, problems]) =>
  problems.map((keys) => [keys, flags, event]),
);

/** The solver's name for each velocity of the link. */
function velocitiesOf(event: string, flags: string): Record<string, string> {
  if (flags === 'alone') return { va: 'va.x', va2: 'va2.x' };
  return (
    {
      stick: { va: 'va.x', vb: 'vb.x', va2: 'v2.x' },
      burst: { va: 'v.x', va2: 'va2.x', vb2: 'vb2.x' },
      wall: { va: 'va.x', vb: 'vb.x', va2: 'va2.x' },
    }[event] ?? { va: 'va.x', vb: 'vb.x', va2: 'va2.x', vb2: 'vb2.x' }
  );
}

test.each(CASES)(
  'given %s (%s), the true answer is shown, and the mirrored problem shows the mirror image of every answer',
  (keys, flags, event) => {
    const velocities = velocitiesOf(event, flags);
    function answersTo(truth: Truth): number[][] {
      const query = [
        ...new Set([...keys.split(' '), ...Object.keys(velocities)]),
      ]
        .map(
          (key) =>
            `${key}=${keys.split(' ').includes(key) ? truth[key].toPrecision(12) : '?'}`,
        )
        .concat(flags || [])
        .join('&');
      const solution = solved(query);
      expect(solution.obstacle, query).toBeUndefined();
      recalculate(solution, query);
      const answers = solution.answers.map(({ values }) =>
        Object.values(velocities).map((name) => values[name]!),
      );
      expect(answers, query).toContainEqual(
        Object.keys(velocities).map((key) => expect.closeTo(truth[key], 5)),
      );
      return answers;
    }
    fc.assert(
      fc.property(draws, (draw) => {
        const truth = truthOf(draw, event);
        // Over a stopping distance, a body does not turn back.
        fc.pre(!keys.endsWith(' d') || truth.va * truth.va2 > 0);
        const [own, others] = [truth, mirrored(truth)].map(answersTo);
        expect(others).toHaveLength(own.length);
        for (const answer of own)
          expect(others).toContainEqual(
            answer.map((value) => expect.closeTo(-value, 5)),
          );
      }),
      { numRuns: 3, endOnFailure: true },
    );
  },
);
