import { gzipSync } from 'node:zlib';

/** Bytes fetched, gzipped, by a new visitor who steps through all of lesson 1. */
export async function firstLessonBytes(browser, address) {
  const page = await browser.newPage();
  const bodies = new Map();
  page.on('response', (response) =>
    bodies.set(response.url(), response.body()),
  );

  await page.goto(`${address}#/learn/two-laws`);
  const steps = page.getByRole('link', { name: /^Step \d+/ });
  await steps.first().waitFor();
  for (const step of await steps.all()) {
    await step.click();
    const option = page
      .getByRole('group', { name: 'Predict' })
      .locator('button');
    if ((await option.count()) > 0) await option.first().click();
    await page.evaluate('document.fonts.ready');
  }
  await page.waitForLoadState('networkidle');

  let bytes = 0;
  for (const body of await Promise.all(bodies.values())) {
    // A host does not gzip what gzip would make larger.
    bytes += Math.min(body.length, gzipSync(body).length);
  }
  await page.close();
  return bytes;
}
