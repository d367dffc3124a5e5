import { expect } from '@playwright/test';
import { test } from './inspect.ts';

test('a reload keeps the step and its numbers', async ({ page }) => {
  await page.goto('/#/learn/two-laws/momentum');
  const mass = page.getByRole('textbox', { name: 'Mass of A' });
  await mass.fill('150 g');
  await mass.press('Enter');
  await page.reload();
  await expect(page.getByRole('heading')).toHaveText('Mass times velocity');
  await expect(mass).toHaveValue(/^0.15\skg$/);
});

test('a reload keeps a number that was typed without Enter', async ({
  page,
}) => {
  await page.goto('/#/learn/two-laws/momentum');
  const mass = page.getByRole('textbox', { name: 'Mass of A' });
  await mass.fill('370 g');
  await page.reload();
  await expect(mass).toHaveValue(/^0.37\skg$/);
});

test('the browser’s Back and Forward retrace the steps', async ({ page }) => {
  const heading = page.getByRole('heading', { level: 1 });
  await page.goto('/');
  await page.getByRole('link', { name: 'Start the first lesson' }).click();
  await expect(heading).toHaveText('A first collision');
  await page.keyboard.press('PageDown');
  await page.getByRole('link', { name: /^Next/ }).click();
  await expect(heading).toHaveText('Mass times velocity');
  await page.goBack();
  await expect(heading).toHaveText('Velocity has a sign');
  await page.goForward();
  await expect(heading).toHaveText('Mass times velocity');
  await page.evaluate(() => history.go(-3));
  await expect(page.getByRole('link', { name: 'Continue' })).toBeVisible();
});

test('PageDown steps even from a slider, and leaves the slider alone', async ({
  page,
}) => {
  await page.goto('/#/learn/two-laws/signs');
  await page.getByRole('slider', { name: 'Mass of A' }).press('PageDown');
  await expect(page).toHaveURL(/two-laws\/momentum$/);
});

test('a still page asks for no frames', async ({ page }) => {
  await page.goto('/#/learn/two-laws/signs');
  await page.getByRole('button', { name: 'Play' }).click();
  await expect(page.getByRole('slider', { name: 'Time' })).toHaveValue('200');
  // Labels glide to their best places once the balls have stopped.
  await page.waitForTimeout(1500);
  const requests = await page.evaluate(async () => {
    let count = 0;
    window.requestAnimationFrame = () => ++count;
    await new Promise((done) => setTimeout(done, 300));
    return count;
  });
  expect(requests).toBe(0);
});
