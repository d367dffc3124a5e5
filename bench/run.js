// Runs every benchmark, or only those named: `node bench/run.js drag`.
import { statSync } from 'node:fs';
import { cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { sum } from 'd3-array';
import { launchOptions } from '../test/browser/browsers.js';
import { classLoad } from './classResults.js';
import { dragCost, DRAGS, SLOWDOWN } from './drag.js';
import { gasMemory, gasPace, labFrames } from './longRuns.js';
import { withBrowser } from './puppeteer.js';
import { buildReleased, RELEASED_COMMIT } from './released.js';
import { serveSite } from './site.js';
import { courseBytes, readyToDrag } from './transfer.js';

const MOST_KILOBYTES = 200;
const MOST_LOADING_RATIO = 0.6;
const LEAST_PACE = 0.97;
const MOST_GROWTH_KILOBYTES = 300;
const FRAME_MILLISECONDS = 1000 / 60;
/** No slower, within the spread of the runs. docs/development.md shows why it cannot be much faster. */
const MOST_DRAG_RATIO = 1.15;
const LONGEST_PAUSE_MILLISECONDS = 1000;

function report(line, withinBudget) {
  console.log(`${line}${withinBudget ? '' : '  OVER BUDGET'}`);
  if (!withinBudget) process.exitCode = 1;
}

async function loading(sites) {
  const { milliseconds, bytes } = await withBrowser((browser) =>
    readyToDrag(browser, sites),
  );
  const { released, current, ratio } = milliseconds;
  const kilobytes = (count) => `${(count / 1000).toFixed(0)} kB`;
  console.log(
    'A first visit, on 1.6 Mbit/s with 150 ms of latency, processor slowed 4×:',
  );
  report(
    `  Ready to drag after ${current.toFixed(0)} ms, released ${released.toFixed(0)} ms, ratio ${ratio.toFixed(2)} (at most ${MOST_LOADING_RATIO})`,
    ratio <= MOST_LOADING_RATIO,
  );
  report(
    `  Transferred by then: ${kilobytes(bytes.current)}, released ${kilobytes(bytes.released)} (at most ${MOST_KILOBYTES} kB)`,
    bytes.current <= MOST_KILOBYTES * 1000,
  );
  console.log(`The whole course: ${kilobytes(courseBytes())}`);
  console.log(
    `The offline file: ${kilobytes(statSync('dist/carom.html').size)}`,
  );
}

async function gas(sites) {
  console.log('The gas in its lesson:');
  for (const discs of [10_000, 20_000]) {
    const { pace, frames } = await gasPace(sites.current, discs);
    report(
      `  ${discs} discs: ${pace.toFixed(2)} of real time, ${frames.toFixed(0)} frames a second`,
      discs > 10_000 || pace >= LEAST_PACE,
    );
  }
  const { before, after } = await gasMemory(sites.current);
  report(
    `  Memory over an hour of its clock: ${before.toFixed(0)} kB, then ${after.toFixed(0)} kB`,
    after - before <= MOST_GROWTH_KILOBYTES,
  );
}

async function lab(sites) {
  const { early, late, said } = await labFrames(sites.current);
  report(
    `A frame of the Lab with 100 balls and trails: ${early.toFixed(1)} ms at first, ${late.toFixed(1)} ms at ${said}`,
    late <= FRAME_MILLISECONDS,
  );
}

async function drag(sites, browser) {
  console.log(
    `Script, style and layout in a frame of a drag, processor slowed ${SLOWDOWN}×:`,
  );
  const costs = [];
  for (const each of DRAGS) {
    const cost = await dragCost(browser, sites, each);
    const ms = (name) => `${cost[name].toFixed(1)} ms`;
    console.log(
      `  ${each.step.padEnd(28)} ${ms('current')} (style and layout ${ms('styleAndLayout')}); released ${ms('released')}, or ${ms('unskipped')} with every region`,
    );
    costs.push(cost);
  }
  const ratioTo = (name) =>
    sum(costs, (cost) => cost.current) / sum(costs, (cost) => cost[name]);
  console.log(
    `  In all, ${ratioTo('released').toFixed(2)} of the released time, in which regions are skipped`,
  );
  report(
    `  In all, ${ratioTo('unskipped').toFixed(2)} of the released time with every region (at most ${MOST_DRAG_RATIO})`,
    ratioTo('unskipped') <= MOST_DRAG_RATIO,
  );
}

async function results(sites, browser) {
  console.log('The results of a class of 2000:');
  for (const items of [30, 200]) {
    const { shown, longestPause } = await classLoad(browser, sites.current, {
      students: 2000,
      items,
    });
    report(
      `  About ${items} items: shown after ${shown.toFixed(0)} ms, longest pause ${longestPause.toFixed(0)} ms (at most ${LONGEST_PAUSE_MILLISECONDS})`,
      longestPause <= LONGEST_PAUSE_MILLISECONDS,
    );
  }
}

/** Each takes the addresses of the `current` and the `released` site, and may use the browser. */
const BENCHMARKS = { loading, gas, lab, drag, results };

const names = process.argv.slice(2);
const unknown = names.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown) {
  console.error(
    `There is no benchmark “${unknown}”. Choose from: ${Object.keys(BENCHMARKS).join(', ')}.`,
  );
  process.exit(1);
}

const releasedFolder = buildReleased();
const browser = await chromium.launch(launchOptions());
const released = await serveSite(releasedFolder);
const current = await serveSite('.');
try {
  const processors = cpus();
  console.log(
    `Chromium ${browser.version()}, ${processors.length} × ${processors[0].model}. The released commit is ${RELEASED_COMMIT}.`,
  );
  const sites = { released: released.address, current: current.address };
  for (const name of names.length > 0 ? names : Object.keys(BENCHMARKS)) {
    console.log();
    await BENCHMARKS[name](sites, browser);
  }
} finally {
  await browser.close();
  released.stop();
  current.stop();
}
