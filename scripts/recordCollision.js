// Records docs/collision.gif for the README, from the built site. Needs ImageMagick.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { serveSite } from '../bench/site.js';
import { launchOptions } from '../test/browser/browsers.js';

const STEP = '#/learn/line-and-ellipse/through';
/** The time slider's stops, from 0 to 200. Each frame is shown for 0.05 s. */
const STOPS = Array.from({ length: 101 }, (_, frame) => 2 * frame);

const site = await serveSite('.');
const browser = await chromium.launch(launchOptions());
const folder = mkdtempSync(join(tmpdir(), 'carom-frames-'));
try {
  const page = await browser.newPage({
    viewport: { width: 1200, height: 620 },
    reducedMotion: 'reduce',
  });
  await page.goto(site.address + STEP, { waitUntil: 'networkidle' });
  const frames = STOPS.map((stop) => join(folder, `${stop}.png`));
  for (const [index, stop] of STOPS.entries()) {
    await page.getByRole('slider', { name: 'Time' }).fill(String(stop));
    await page.evaluate('document.activeElement.blur()');
    await page.screenshot({ path: frames[index] });
  }
  execFileSync('convert', [
    ...['-delay', '5', ...frames, '-delay', '200', frames.at(-1)],
    ...['+dither', '-layers', 'Optimize', 'docs/collision.gif'],
  ]);
} finally {
  await browser.close();
  site.stop();
  rmSync(folder, { recursive: true });
}
