import { expect, test, vi } from 'vitest';

/** The notation of a page that has just loaded. */
async function notationOnLoad() {
  vi.resetModules();
  await import('../../src/site/address.ts');
  const { currentNotation } =
    await import('../../src/site/notation/currentNotation.ts');
  return currentNotation();
}

test('a reload takes the notation from the address', async () => {
  history.replaceState(null, '', '#/solve?ma=2&mb=3&va=4&vb=-1&notation=if');
  expect(await notationOnLoad()).toBe('if');
  // The first load marked this entry of the history as the site's own.
  expect(await notationOnLoad()).toBe('if');
});
