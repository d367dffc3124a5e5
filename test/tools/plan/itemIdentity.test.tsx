import { describe, expect, test } from 'vitest';
import { itemKeys } from '../../../src/tools/plan/plan.ts';
import { readPlan, writePlan } from '../../../src/tools/plan/planFile.ts';
import { resultsOf } from '../../../src/tools/plan/results/handIn.ts';
import {
  carriedOver,
  releasedItems,
} from '../../../src/tools/plan/store/carryOver.ts';
import { editPlan } from '../../../src/tools/plan/store/editing.ts';
import { planWithId, savePlan } from '../../../src/tools/plan/store/plans.ts';
import { HAND_IN, PLAN, planOf } from './samples.ts';

const CART = {
  text: 'A 3 kg cart hits a wall. Which way does it go?',
  options: [{ text: 'On' }, { text: 'Back', right: true }, { text: 'Up' }],
};
const [ON, BACK, UP] = CART.options;
const STEP = { path: '/learn/two-laws/missing-velocity?ma=4' };
const FIRST = planOf(STEP, { question: CART });
const RIGHT = { first: { answer: ['b'], verdict: 'right' }, solved: true };
const TYPED = { first: { answer: ['7'], verdict: 'wrong' } };

/** As a release without versions stored it. */
const unstamped = (plan, ...results) =>
  Object.fromEntries(
    results.map((result, index) => [itemKeys(plan)[index], { result }]),
  );
const stamped = (plan, ...results) =>
  carriedOver(plan, unstamped(plan, ...results));
const seenIn = (plan, items) =>
  resultsOf(plan, { items: carriedOver(plan, items) });

const asking =
  (changes, index = 1) =>
  (plan) => ({
    ...plan,
    items: plan.items.with(index, {
      ...plan.items[index],
      question: { ...plan.items[index].question, ...changes },
    }),
  });
const byHand = (plan, ...edits) => edits.reduce((now, edit) => edit(now), plan);
function inEditor(plan, ...edits) {
  savePlan(plan);
  for (const edit of edits) editPlan(plan.id, edit);
  return readPlan(writePlan(planWithId(plan.id)));
}
const reversed = (plan) => ({ ...plan, items: plan.items.toReversed() });

describe.each([
  ['in the editor', inEditor, stamped],
  [
    'in the editor, after an earlier release stored the work',
    inEditor,
    unstamped,
  ],
  ['in its file, without ids', byHand, stamped],
])('when a plan is edited %s', (_, edited, workOn) => {
  const work = workOn(FIRST, TYPED, RIGHT);

  test.each([
    ['an option', { options: [ON, { ...BACK, text: 'Back.' }, UP] }],
    ['the question', { text: 'A cart of 3.0 kg hits a wall. What then?' }],
  ])('rewording %s keeps the answer', (_, changes) => {
    expect(seenIn(edited(FIRST, asking(changes)), work)).toEqual([
      TYPED,
      RIGHT,
    ]);
  });

  test('a reworded question keeps its answer when it is moved too', () => {
    const reworded = asking({ options: [{ text: 'Onwards' }, BACK, UP] });
    expect(seenIn(edited(FIRST, reworded, reversed), work)).toEqual([
      RIGHT,
      TYPED,
    ]);
  });

  test.each([
    ['other numbers', { text: CART.text.replace('3', '5') }],
    [
      'another right option',
      { options: [{ ...ON, right: true }, { text: 'Back' }, UP] },
    ],
    ['reordered options', { options: [UP, BACK, ON] }],
    [
      'words exchanged under one tick',
      { options: [{ text: 'Back' }, { ...BACK, text: 'On' }, UP] },
    ],
    ['an added option', { options: [ON, BACK, UP, { text: 'Down' }] }],
    ['a removed option', { options: [BACK, UP] }],
    [
      'none of its words left',
      {
        text: 'Is 3 odd?',
        options: [
          { text: 'No' },
          { text: 'Yes', right: true },
          { text: 'Maybe' },
        ],
      },
    ],
  ])(
    'a question with %s is asked afresh, and the first link still has its answer',
    (_, changes) => {
      const changed = edited(FIRST, asking(changes));
      expect(seenIn(changed, work)).toEqual([TYPED, null]);
      expect(seenIn(FIRST, carriedOver(changed, work))).toEqual([TYPED, RIGHT]);
    },
  );

  test('a step with other numbers is asked afresh', () => {
    const changed = edited(FIRST, (plan) => ({
      ...plan,
      items: plan.items.with(0, { path: STEP.path.replace('4', '8') }),
    }));
    expect(seenIn(changed, work)).toEqual([null, RIGHT]);
  });
});

test('a new question does not take the answer to a like one that was removed', () => {
  const replaced = inEditor(
    FIRST,
    (plan) => ({ ...plan, items: [STEP] }),
    (plan) => ({
      ...plan,
      items: [STEP, { question: { ...CART, text: 'And a 3 kg lump?' } }],
    }),
  );
  expect(seenIn(replaced, stamped(FIRST, TYPED, RIGHT))).toEqual([TYPED, null]);
});

test('a question that moves up does not take the answer to a like one that was removed', () => {
  const lump = { question: { ...CART, text: 'And a 3 kg lump?' } };
  const work = stamped(planOf({ question: CART }, lump), RIGHT);
  expect(seenIn(planOf(lump), work)).toEqual([null]);
});

test('of two questions that were alike, each keeps its own answer when one is reworded', () => {
  const twins = planOf({ question: CART }, { question: CART });
  const wrong = { first: { answer: ['a'], verdict: 'wrong' } };
  const reworded = inEditor(twins, asking({ text: `${CART.text} Think.` }, 0));
  expect(seenIn(reworded, unstamped(twins, wrong, RIGHT))).toEqual([
    wrong,
    RIGHT,
  ]);
});

test('results that name only their revision open whole after a rewording, with their marks kept', () => {
  const reworded = inEditor(PLAN, asking({ text: 'What is the total?' }, 2));
  const items = releasedItems(reworded, HAND_IN);
  expect(resultsOf(reworded, { items })).toMatchObject(HAND_IN.results);
  expect(resultsOf(reworded, { items })[2].keptMarks).toBe(true);
  expect(releasedItems(reversed(PLAN), HAND_IN)).toBeUndefined();
});
