import { afterEach, expect, test, vi } from 'vitest';

const KEY = 'carom.progress';

/** Progress as a newly opened tab has it. */
async function newTab() {
  vi.resetModules();
  return import('../../src/store/progress.ts');
}

afterEach(() => vi.unstubAllGlobals());

test('progress saved in the first format opens whole', async () => {
  const saved = `{"version":1,"last":{"lesson":"two-laws","step":"signs"},"lessons":{
    "two-laws":{"equal-balls":{"answer":{"option":"stops"}},"signs":{},"challenge":{"solved":true}},
    "line-and-ellipse":{"second-point":{"answer":{"guess":{"trialA":-2,"trialB":3}}}}}}`;
  localStorage.setItem(KEY, saved);
  expect((await newTab()).progressStore.getState()).toEqual(JSON.parse(saved));
});

test('two tabs do not erase each other’s progress', async () => {
  const [first, second] = [await newTab(), await newTab()];
  first.recordStep('one', 'a');
  second.recordStep('two', 'b');
  expect(JSON.parse(localStorage.getItem(KEY)).lessons).toEqual({
    one: { a: {} },
    two: { b: {} },
  });
});

test.each(['{', 'null', '[]', '{"version":1,"lessons":7}'])(
  'stored %s is a fresh start',
  async (junk) => {
    localStorage.setItem(KEY, junk);
    const { progressStore, recordStep } = await newTab();
    recordStep('one', 'a');
    expect(progressStore.getState().lessons).toEqual({ one: { a: {} } });
  },
);

test('one spoilt step does not cost the others', async () => {
  localStorage.setItem(
    KEY,
    '{"version":1,"lessons":{"one":{"a":{"solved":"yes"},"b":{"solved":true}}}}',
  );
  expect((await newTab()).progressStore.getState().lessons.one.b).toEqual({
    solved: true,
  });
});

test('what a newer release saved is left as it is', async () => {
  localStorage.setItem(KEY, '{"version":2}');
  (await newTab()).recordStep('one', 'a');
  expect(localStorage.getItem(KEY)).toBe('{"version":2}');
});

const refuse = () => {
  throw new DOMException('No');
};

test.each([
  ['blocked', { getItem: refuse, setItem: refuse }],
  ['full', { getItem: () => '{"version":1,"lessons":{}}', setItem: refuse }],
])('with storage %s, progress is kept in memory', async (_, storage) => {
  vi.stubGlobal('localStorage', { ...storage, clear() {} });
  const { progressStore, recordStep } = await newTab();
  recordStep('one', 'a');
  recordStep('one', 'b');
  expect(progressStore.getState().lessons).toEqual({ one: { a: {}, b: {} } });
});
