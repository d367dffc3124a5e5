import { expect } from '@playwright/test';
import { test } from './inspect.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Opens the ellipse of 2 kg at 4 m/s and 3 kg at −1 m/s, which has 17.5 J. */
async function openEllipse(page) {
  await page.goto('/#/learn/line-and-ellipse/ellipse');
  const handle = page.getByRole('slider', { name: 'Velocities before' });
  const ellipse = page.locator('[data-mark=ellipse-curve] path');
  const widthOf = () => ellipse.evaluate((path) => path.getBBox().width);
  const from = await middleOf(handle);
  const origin = await middleOf(ellipse);
  return {
    handle,
    from,
    // Halfway to the origin halves both velocities, and so the ellipse.
    halfway: { x: (from.x + origin.x) / 2, y: (from.y + origin.y) / 2 },
    width: await widthOf(),
    widthOf,
    energy: page.locator('article .katex-html .slot').first(),
    spoken: page.locator('article math').first(),
  };
}

async function expectHalved({ energy, width, widthOf }) {
  // During the drag, it keeps the one decimal place that 17.5 had.
  await expect(energy).toHaveText('4.4', { useInnerText: true });
  await expect.poll(async () => (await widthOf()) / width).toBeCloseTo(0.5, 2);
}

test('the formula and the ellipse follow a mouse, which keeps its grab offset', async ({
  page,
}) => {
  const scene = await openEllipse(page);
  await page.mouse.move(scene.from.x + 15, scene.from.y);
  await page.mouse.down();
  await page.mouse.move(scene.halfway.x + 15, scene.halfway.y, { steps: 5 });
  await expectHalved(scene);
  await page.mouse.up();
  await expect(scene.spoken).toContainText('4.38');
  await expect(page).toHaveURL(/\?vax=2&vbx=-0.5$/);
});

test('the formula and the ellipse follow the keyboard', async ({ page }) => {
  const scene = await openEllipse(page);
  await scene.handle.focus();
  await page.keyboard.press('Shift+ArrowLeft');
  await page.keyboard.press('Shift+ArrowLeft');
  // ½ × 2 × 2² + ½ × 3 × 1²
  await expect(scene.spoken).toContainText('5.5');
  const shape = await page
    .locator('[data-mark=ellipse-curve] path')
    .boundingBox();
  const { x } = await middleOf(scene.handle);
  expect((x - shape.x) / (shape.width / 2) - 1).toBeCloseTo(
    2 / Math.sqrt(5.5),
    1,
  );
});

test('Escape cancels a drag', async ({ page }) => {
  const scene = await openEllipse(page);
  await page.mouse.move(scene.from.x, scene.from.y);
  await page.mouse.down();
  await page.mouse.move(scene.halfway.x, scene.halfway.y);
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await expect(scene.energy).toHaveText('17.5', { useInnerText: true });
});

test('a ball’s velocity arrow follows the mouse to the edge, and stays within reach', async ({
  page,
}) => {
  await page.goto('/#/learn/normal-and-tangent/split');
  await page.getByRole('button', { name: 'Show the answer' }).click();
  const handle = page.getByRole('slider', { name: 'Velocity of A' });
  await handle.hover();
  await page.mouse.down();
  await page.mouse.move(5000, 5000);
  await page.mouse.up();
  await expect(handle).toHaveAttribute(
    'aria-valuetext',
    /^\([5-9]\.\d, −\d\.\d\)/,
  );
  await expect(handle).toBeInViewport({ ratio: 0.99 });
});

test.describe('on a phone', () => {
  test.use({
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
  });

  async function swipe(page, from, to) {
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', from);
    for (let part = 0.125; part <= 1; part += 0.125) {
      await touch('touchMove', {
        x: from.x + (to.x - from.x) * part,
        y: from.y + (to.y - from.y) * part,
      });
    }
    return () => touch('touchEnd');
  }

  test('the formula and the ellipse follow a finger, and the page holds still', async ({
    page,
  }) => {
    const scene = await openEllipse(page);
    const lift = await swipe(page, scene.from, scene.halfway);
    await expectHalved(scene);
    await lift();
    await expect(scene.spoken).toContainText('4.38');
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test('the words scroll under the figure, which stays in view', async ({
    page,
  }) => {
    const { energy } = await openEllipse(page);
    // The words arrive after the figure.
    await energy.waitFor();
    const lift = await swipe(page, { x: 60, y: 600 }, { x: 60, y: 380 });
    await lift();
    await expect
      .poll(() =>
        page.getByRole('article').evaluate((words) => words.scrollTop),
      )
      .toBeGreaterThan(100);
    await expect(page.locator('[data-figure=plane]')).toBeInViewport({
      ratio: 0.99,
    });
  });
});

test('a quick sweep across the ellipse still leaves its mark', async ({
  page,
}) => {
  await page.goto('/#/learn/line-and-ellipse/hunt-energy');
  const from = await middleOf(
    page.getByRole('slider', { name: 'Trial velocities' }),
  );
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x - 230, from.y);
  await expect(page.getByRole('article')).toContainText('1 of 5 found');
});
