// Records docs/collision.gif for the README, from the built site's home page. Needs ImageMagick.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { serveSite } from '../bench/site.js';
import { launchOptions } from '../test/browser/browsers.js';

/** How long each frame is shown, and the last picture, in hundredths of a second. */
const FRAME = 8;
const REST = 300;

/** ImageMagick runs out of room if it optimizes many more frames than this at once. */
const BATCH = 40;

const batchesOf = (frames) =>
  Array.from({ length: Math.ceil(frames.length / BATCH) }, (_, index) =>
    frames.slice(index * BATCH, (index + 1) * BATCH),
  );

const site = await serveSite('.');
const browser = await chromium.launch(launchOptions());
const folder = mkdtempSync(join(tmpdir(), 'carom-frames-'));
try {
  const page = await browser.newPage({
    viewport: { width: 1180, height: 600 },
  });
  await page.clock.install();
  await page.goto(site.address, { waitUntil: 'networkidle' });
  await page.clock.pauseAt((await page.evaluate('Date.now()')) + 1000);
  // A picture has nothing to drag or to save.
  await page.addStyleTag({
    content: '[data-figure] :is(button, [role=slider]) { display: none }',
  });
  const figure = page.locator('[data-figure=method]');
  const clip = await figure.boundingBox();
  await page.getByRole('slider', { name: 'Time' }).fill('0');
  await page.getByRole('button', { name: 'Play' }).dispatchEvent('click');

  const frames = [];
  do {
    await page.clock.runFor(10 * FRAME);
    frames.push(join(folder, `${frames.length}.png`));
    await page.screenshot({ path: frames.at(-1), clip });
  } while (await page.getByRole('button', { name: 'Pause' }).isVisible());

  // The last picture comes first, for a reader who does not play animations.
  const last = frames.pop();
  const palette = join(folder, 'palette.png');
  execFileSync('convert', [
    ...frames.filter((_, index) => index % 25 === 0),
    ...[last, '-append', '+dither', '-colors', '63', '-unique-colors', palette],
  ]);
  const parts = [[last], ...batchesOf(frames)].map((batch, index) => {
    const part = join(folder, `${index}.gif`);
    execFileSync('convert', [
      ...['-delay', String(index === 0 ? REST : FRAME), ...batch],
      ...['+dither', '-remap', palette, '-layers', 'RemoveDups'],
      ...['-layers', 'Optimize', part],
    ]);
    return part;
  });
  execFileSync('convert', ['-loop', '0', ...parts, 'docs/collision.gif']);
} finally {
  await browser.close();
  site.stop();
  rmSync(folder, { recursive: true });
}
