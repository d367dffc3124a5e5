import { expect } from '@playwright/test';
import { seededRandom } from '../../src/physics/world/random.ts';
import { test } from './inspect.ts';
import { roughUser } from './roughUser.ts';

const ACTS = Number(process.env.WALK_ACTS ?? 150);
const SEEDS = (process.env.WALK_SEEDS ?? '1,2').split(',').map(Number);

/** Runs in the page. A frozen one never gets to its next frame. */
async function faultsOnShow() {
  await new Promise(requestAnimationFrame);
  const { innerHTML, innerText } = document.body;
  return [
    /.{0,40}\bNaN.{0,40}/.exec(innerHTML)?.[0],
    /.{0,40}(undefined|Infinity|\[object).{0,40}/.exec(innerText)?.[0],
  ].filter(Boolean);
}

for (const seed of SEEDS) {
  test(`random walk ${seed} meets no error, NaN or freeze in ${ACTS} acts`, async ({
    page,
  }) => {
    test.setTimeout(60_000 + 1000 * ACTS);
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.stack));
    page.on('console', (message) => {
      if (message.type() === 'error') errors.push(message.text());
    });
    await page.addInitScript(() => (window.print = () => {}));
    const user = roughUser(page, seededRandom(seed));
    const log = [await user.visit()];

    for (let count = 1; count <= ACTS; count++) {
      log.push(`${count}: at ${page.url().slice(0, 200)}, ${await user.act()}`);
      const frozen = new Promise((resolve) =>
        setTimeout(resolve, 20_000, ['It froze.']).unref(),
      );
      const faults = await Promise.race([page.evaluate(faultsOnShow), frozen]);
      expect([...errors, ...faults], log.slice(-8).join('\n')).toEqual([]);
    }
  });
}
