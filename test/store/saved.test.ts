import { expect, test, vi } from 'vitest';

const KEY = 'carom.progress';

/** Progress as a newly opened tab has it. */
async function newTab() {
  vi.resetModules();
  return import('../../src/store/progress.ts');
}

const record = (steps) => ({ numbers: {}, earlier: [], steps });

test('progress saved in the first format opens whole', async () => {
  const saved = `{"version":1,"last":{"lesson":"two-laws","step":"signs"},"lessons":{
    "two-laws":{"equal-balls":{"answer":{"option":"stops"}},"signs":{},"challenge":{"solved":true}},
    "line-and-ellipse":{"second-point":{"answer":{"guess":{"trialA":-2,"trialB":3}}}}}}`;
  localStorage.setItem(KEY, saved);
  const stops = { option: 'stops' };
  const guess = { guess: { trialA: -2, trialB: 3 } };
  expect((await newTab()).progressStore.getState()).toEqual({
    version: 2,
    last: { lesson: 'two-laws', step: 'signs' },
    lessons: {
      'two-laws': record({
        'equal-balls': { answer: stops, firstAnswer: stops },
        signs: {},
        challenge: { solved: true },
      }),
      'line-and-ellipse': record({
        'second-point': { answer: guess, firstAnswer: guess },
      }),
    },
  });
});

test('two tabs do not erase each other’s progress', async () => {
  const [first, second] = [await newTab(), await newTab()];
  first.recordVisit('one', 'a');
  second.recordVisit('two', 'b');
  expect(JSON.parse(localStorage.getItem(KEY)).lessons).toEqual({
    one: record({ a: {} }),
    two: record({ b: {} }),
  });
});

test.each(['{', 'null', '[]', '{"version":1,"lessons":7}'])(
  'stored %s is a fresh start',
  async (junk) => {
    localStorage.setItem(KEY, junk);
    const { progressStore, recordVisit } = await newTab();
    recordVisit('one', 'a');
    expect(progressStore.getState().lessons).toEqual({
      one: record({ a: {} }),
    });
  },
);

test('one spoilt step does not cost the others', async () => {
  localStorage.setItem(
    KEY,
    '{"version":1,"lessons":{"one":{"a":{"solved":"yes"},"b":{"solved":true}}}}',
  );
  expect((await newTab()).progressStore.getState().lessons.one.steps.b).toEqual(
    {
      solved: true,
    },
  );
});

test('what a newer release saved is left as it is', async () => {
  localStorage.setItem(KEY, '{"version":3}');
  (await newTab()).recordVisit('one', 'a');
  expect(localStorage.getItem(KEY)).toBe('{"version":3}');
});

const refuse = () => {
  throw new DOMException('No');
};

test.each([
  ['blocked', { getItem: refuse, setItem: refuse }],
  ['full', { getItem: () => '{"version":1,"lessons":{}}', setItem: refuse }],
])('with storage %s, progress is kept in memory', async (_, storage) => {
  vi.stubGlobal('localStorage', { ...storage, clear() {} });
  const { progressStore, recordVisit } = await newTab();
  recordVisit('one', 'a');
  recordVisit('one', 'b');
  expect(progressStore.getState().lessons).toEqual({
    one: record({ a: {}, b: {} }),
  });
});

test('numbers from a file fill what is empty here, and otherwise become earlier numbers', async () => {
  const { mergeProgress } = await newTab();
  const progress = (numbers, steps) => ({
    version: 2,
    lessons: { one: { ...record(steps), numbers } },
  });
  const here = progress(
    { lesson: { massA: 4 } },
    { a: { answer: { option: 'x' } } },
  );
  const file = progress(
    { lesson: { massA: 9 }, 'step/b': { ratio: 'Infinity' } },
    { a: { answer: { option: 'y' } }, b: { solved: true } },
  );
  const merged = mergeProgress(here, file);
  expect(merged.lessons.one).toEqual({
    numbers: { lesson: { massA: 4 }, 'step/b': { ratio: 'Infinity' } },
    earlier: [{ lesson: { massA: 9 } }],
    steps: { a: { answer: { option: 'x' } }, b: { solved: true } },
  });
  expect(mergeProgress(merged, file)).toEqual(merged);
});
