import { existsSync, readdirSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { median, sum } from 'd3-array';
import { compressingHost } from './compressingHost.js';
import { openPlainTab } from './puppeteer.js';
import { compare } from './released.js';

const SLOWDOWN = 4;
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const ROUNDS = 15;
const FIRST_STEP = '#/learn/two-laws';
const HANDLE = '[role=slider][aria-label="Velocity of A"]';
/** A new window keeps the processor busy for a moment. */
const WINDOW_OPENING_MILLISECONDS = 1000;
const DELAY_MILLISECONDS = 60_000;

/** Runs in the page. Reports where the handle is in its first frame, and then when its value changes. */
function watchHandle(selector) {
  const report = (news) => window.report(JSON.stringify(news));
  requestAnimationFrame(function look() {
    const handle = document.querySelector(selector);
    const { x, y, width, height } = handle?.getBoundingClientRect() ?? {};
    if (!width) return requestAnimationFrame(look);
    report({ x: x + width / 2, y: y + height / 2 });
    const first = handle.ariaValueText;
    new MutationObserver(() => {
      if (handle.ariaValueText !== first) report({ time: performance.now() });
    }).observe(handle, { attributes: true });
  });
}

/** Returns a function that gives the bytes received so far, with headers and unfinished files. */
function countBytes(devtools) {
  const received = new Map();
  devtools.on('Network.dataReceived', ({ requestId, encodedDataLength }) =>
    received.set(requestId, (received.get(requestId) ?? 0) + encodedDataLength),
  );
  devtools.on('Network.loadingFinished', ({ requestId, encodedDataLength }) =>
    received.set(requestId, encodedDataLength),
  );
  return () => sum(received.values());
}

/** Presses the real mouse at a point and moves it, without waiting for the page in between. */
function drag(devtools, { x, y }) {
  const send = (type, at) =>
    devtools.send('Input.dispatchMouseEvent', {
      ...{ type, x: at, y },
      ...{ button: 'left', buttons: 1, clickCount: 1 },
    });
  return Promise.all([send('mousePressed', x), send('mouseMoved', x - 40)]);
}

/** Opens the first step with an empty cache, and drags its handle as soon as it is drawn. */
async function visit(browser, address) {
  const context = await browser.createBrowserContext();
  const devtools = await openPlainTab(context);
  await sleep(WINDOW_OPENING_MILLISECONDS);
  const bytesSoFar = countBytes(devtools);
  await devtools.send('Runtime.addBinding', { name: 'report' });
  await devtools.send('Page.enable');
  await devtools.send('Page.addScriptToEvaluateOnNewDocument', {
    source: `(${watchHandle})(${JSON.stringify(HANDLE)})`,
  });
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', NETWORK);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });

  let timer;
  try {
    return await new Promise((resolve, reject) => {
      timer = setTimeout(
        () =>
          reject(new Error(`The handle at ${address} did not follow a drag.`)),
        DELAY_MILLISECONDS,
      );
      devtools.on('Runtime.bindingCalled', ({ payload }) => {
        const { time, ...point } = JSON.parse(payload);
        if (time) resolve({ milliseconds: time, bytes: bytesSoFar() });
        else drag(devtools, point).catch(reject);
      });
      devtools
        .send('Page.navigate', { url: address + FIRST_STEP })
        .catch(reject);
    });
  } finally {
    clearTimeout(timer);
    await context.close();
  }
}

/**
 * The time from a new visitor's request until a drag has changed a number in
 * the first step of lesson 1, and the bytes received by then, on a slow
 * processor and network. Each is the median of several visits.
 */
export async function readyToDrag(browser, { released, current }) {
  const host = await compressingHost(released);
  try {
    // The host compresses each file during the first visit.
    await visit(browser, host.address);
    const sites = { released: host.address, current };
    const bytes = { [sites.released]: [], [sites.current]: [] };
    const milliseconds = await compare(sites, ROUNDS, async (address) => {
      const result = await visit(browser, address);
      bytes[address].push(result.bytes);
      return result.milliseconds;
    });
    return {
      milliseconds,
      bytes: {
        released: median(bytes[sites.released]),
        current: median(bytes[sites.current]),
      },
    };
  } finally {
    await host.stop();
  }
}

/** The page and all that it fetches ahead, as `carom` sends them. */
export function courseBytes() {
  const assets = readdirSync('dist/site/assets')
    .filter((file) => !/\.(br|gz)$/.test(file))
    .map((file) => `dist/site/assets/${file}`);
  return sum(
    ['dist/site/index.html', ...assets],
    (path) => statSync(existsSync(`${path}.br`) ? `${path}.br` : path).size,
  );
}
