import { expect } from '@playwright/test';
import { answer, stepsOf, visit } from './course.ts';
import { test } from './inspect.ts';
import { sweep } from './sweep.ts';

// A step is drawn finished at once. Labels glide only during each drag.
test.use({
  viewport: { width: 1366, height: 650 },
  contextOptions: { reducedMotion: 'reduce' },
});

/** Each lesson, with the most solutions that one of its figures must show at once. */
const CORE = {
  'normal-and-tangent': 0,
  'line-and-ellipse': 2,
  'mass-ratio': 2,
};

/** Drags each handle on the page across its figure, and takes the drag back. */
async function sweepAll(page, place) {
  const sweeps = [];
  const handles = await page
    .locator('[data-figure] g[role=slider]:visible')
    .elementHandles();
  for (const handle of handles) {
    const { name, x, y } = await handle.evaluate((group) => {
      const { e, f } = group.getScreenCTM();
      return { name: group.ariaLabel, x: e, y: f };
    });
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await page.mouse.move(x, y);
    await page.mouse.down();
    const { faults, solutions } = await handle.evaluate(sweep);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.keyboard.press('Escape');
    await page.mouse.up();
    sweeps.push({
      solutions,
      faults: faults.map((fault) => `${place}, “${name}”, ${fault}`),
    });
  }
  return sweeps;
}

for (const [slug, least] of Object.entries(CORE))
  test(`no label jumps and no solution leaves the view as each handle of ${slug} is dragged`, async ({
    page,
  }) => {
    test.setTimeout(240_000);
    const sweeps = [];
    for (const path of stepsOf(slug)) {
      await visit(page, path);
      const step = path.split('/').at(-1);
      sweeps.push(...(await sweepAll(page, step)));
      if (await answer(page))
        sweeps.push(...(await sweepAll(page, `${step} answered`)));
    }
    expect(sweeps.flatMap(({ faults }) => faults)).toEqual([]);
    expect(sweeps.length).toBeGreaterThan(4);
    expect(
      Math.max(...sweeps.map(({ solutions }) => solutions)),
    ).toBeGreaterThanOrEqual(least);
  });
