import { withBrowser } from './puppeteer.js';

const WATCHED_SECONDS = 10;
const WARM_UP = 1200;
const HOUR = 3600;

const clockOf = (page) =>
  page.$eval('[role=timer]', (timer) => parseFloat(timer.textContent));

const reach = (page, seconds) =>
  page.waitForFunction(
    (wanted) =>
      parseFloat(document.querySelector('[role=timer]')?.textContent) >= wanted,
    { polling: 100, timeout: 0 },
    seconds,
  );

const withPage = (use) =>
  withBrowser(async (browser) => use(await browser.newPage()));

/** Simulated seconds and screen frames in each real second, on the engine's workload. */
export function gasPace(address, discs) {
  return withPage(async (page) => {
    await page.goto(
      `${address}#/learn/brownian-motion/more?discs=${discs}&speed=7.5`,
    );
    await reach(page, 1);
    const [began, from] = [performance.now(), await clockOf(page)];
    const frames = await page.evaluate(async (seconds) => {
      const end = performance.now() + 1000 * seconds;
      let count = 0;
      while ((await new Promise(requestAnimationFrame)) < end) count++;
      return count;
    }, WATCHED_SECONDS);
    const gained = (await clockOf(page)) - from;
    const seconds = (performance.now() - began) / 1000;
    return { pace: gained / seconds, frames: frames / seconds };
  });
}

/** Runs in the page: frames come as fast as they can, each claiming 0.1 s. */
function hurryFrames() {
  const waiting = new Map();
  let [now, last] = [0, 0];
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    now += 100;
    const due = [...waiting.values()];
    waiting.clear();
    due.forEach((callback) => callback(now));
  };
  window.requestAnimationFrame = (callback) => {
    if (waiting.size === 0) port2.postMessage(null);
    waiting.set(++last, callback);
    return last;
  };
  window.cancelAnimationFrame = (request) => waiting.delete(request);
}

async function kilobytesHeld(page) {
  await page.click('[aria-label=Playback] button');
  let bytes = 0;
  for (const client of [
    await page.createCDPSession(),
    page.workers()[0].client,
  ]) {
    await client.send('HeapProfiler.collectGarbage');
    await client.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await client.send(
      'Runtime.getHeapUsage',
    );
    bytes += usedSize + backingStorageSize;
  }
  await page.click('[aria-label=Playback] button');
  return bytes / 1000;
}

/**
 * The page's and the worker's memory, before and after an hour of a small gas.
 * It warms up first, while the compiler is still adding code.
 */
export function gasMemory(address) {
  return withPage(async (page) => {
    await page.evaluateOnNewDocument(hurryFrames);
    await page.goto(`${address}#/learn/brownian-motion/grain?discs=50&mg=10`);
    await reach(page, WARM_UP);
    const before = await kilobytesHeld(page);
    await reach(page, WARM_UP + HOUR);
    return { before, after: await kilobytesHeld(page) };
  });
}

/** Milliseconds for a frame of the Lab's fullest preset, early and late in a long run. */
export function labFrames(address) {
  return withPage(async (page) => {
    await page.evaluateOnNewDocument(hurryFrames);
    await page.goto(
      `${address}#/lab?lesson=brownian-motion/more&discs=100&show=velocity-trails`,
    );
    await (await page.waitForSelector('[aria-label=Playback] button')).click();
    async function frameCostFrom(seconds) {
      await reach(page, seconds);
      const [began, from] = [performance.now(), await clockOf(page)];
      await reach(page, seconds + 40);
      return (
        (performance.now() - began) / (10 * ((await clockOf(page)) - from))
      );
    }
    const early = await frameCostFrom(10);
    const late = await frameCostFrom(500);
    const said = await page.$eval(
      '[aria-label=Time]',
      (time) => time.ariaValueText,
    );
    return { early, late, said };
  });
}
