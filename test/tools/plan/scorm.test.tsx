import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadPlan } from '../../../src/pages/plan/loadPlan.ts';
import { itemKeys } from '../../../src/tools/plan/plan.ts';
import {
  interactionValues,
  progressValues,
  resumedItems,
  suspendData,
  timespan,
} from '../../../src/tools/plan/scorm/report.ts';
import { HAND_IN, PLAN, planOf, QUESTION } from './samples.ts';

function workOn(plan, results) {
  const entries = itemKeys(plan).flatMap((key, index) =>
    results[index] ? [[key, { result: results[index] }]] : [],
  );
  return { student: 's1', name: '', items: Object.fromEntries(entries) };
}

test('work comes back whole from the suspend data, but not into another plan', () => {
  const work = workOn(PLAN, HAND_IN.results);
  const data = suspendData(PLAN, work);
  expect(resumedItems(PLAN, data)).toEqual(work.items);
  expect(resumedItems(planOf({}), data)).toEqual({});
  expect(resumedItems(PLAN, '')).toEqual({});
});

test('200 long answers fit in 4,096 characters, and keep their points', () => {
  const plan = planOf(...Array(200).fill({ question: QUESTION }));
  const given = fc.record({
    answer: fc.array(fc.string({ minLength: 60, maxLength: 60 }), {
      minLength: 2,
      maxLength: 2,
    }),
    verdict: fc.constantFrom('right', 'wrong', 'nearly', 'unmarked'),
  });
  const results = fc.sample(
    fc.record({
      first: given,
      last: given,
      shown: fc.boolean(),
      solved: fc.boolean(),
    }),
    200,
  );
  const data = suspendData(plan, workOn(plan, results));
  expect(data.length).toBeLessThanOrEqual(4096);
  expect(
    Object.values(resumedItems(plan, data)).map(({ result }) => result.solved),
  ).toEqual(results.map(({ solved }) => solved));
});

test('two points of four are 50%, and a plan is complete only when every item is done', async () => {
  const items = await loadPlan(PLAN);
  expect(progressValues(items, HAND_IN.results)).toMatchObject({
    'cmi.core.score.raw': '50',
    'cmi.core.lesson_status': 'incomplete',
  });
  expect(
    progressValues(items, HAND_IN.results.with(5, {}))[
      'cmi.core.lesson_status'
    ],
  ).toBe('completed');
});

test('a choice’s response is its letter', async () => {
  const [first] = await loadPlan(PLAN);
  expect(interactionValues(4, first, HAND_IN.results[0].first, 's1')).toEqual({
    'cmi.interactions.4.id': 'item-1',
    'cmi.interactions.4.type': 'choice',
    'cmi.interactions.4.student_response': 'c',
    'cmi.interactions.4.result': 'wrong',
  });
});

test('3,725 seconds are 1 hour, 2 minutes and 5 seconds', () => {
  expect(timespan(3_725_900)).toBe('01:02:05');
});
