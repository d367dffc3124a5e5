import { expect } from '@playwright/test';
import { questionOn, visit } from './course.ts';
import { test } from './inspect.ts';

test.use({
  viewport: { width: 375, height: 553 },
  contextOptions: { reducedMotion: 'reduce' },
});

test('a dragged answer is judged when it is let go, and a phone shows the reply under the figure', async ({
  page,
}) => {
  // The balls approach at 6 − (−1) = 7 m/s, and so they separate at 7 m/s.
  await visit(page, '/learn/line-and-ellipse/relative?vax=6');
  const handle = page.getByRole('slider', { name: 'Your speed of separation' });
  const reply = questionOn(page).locator('[data-reply]');
  const speed = async () => Number(await handle.getAttribute('aria-valuenow'));

  async function pullDown(pixels) {
    const { x, y, width, height } = await handle.boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2, y + height / 2 + pixels, { steps: 4 });
  }

  const start = await speed();
  await pullDown(25);
  await expect(reply).toBeEmpty();
  await page.mouse.up();
  await expect(reply).toContainText('Not yet.');
  await expect(reply).toBeInViewport({ ratio: 1 });
  await expect(handle).toBeInViewport();

  const first = await speed();
  await pullDown(((7 - first) * 25) / (first - start));
  await expect(reply).toContainText('Not yet.');
  await page.mouse.up();
  await expect(reply).toContainText('Yes.');
  await expect(handle).toHaveCount(0);
  await expect(page).toHaveURL(/relative\?vax=6$/);
});
