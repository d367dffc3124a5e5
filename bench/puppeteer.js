import puppeteer from 'puppeteer-core';
import { launchOptions } from '../test/browser/browsers.js';

const VIEWPORT = { width: 1280, height: 720 };

/** Puppeteer can read a worker's heap, and open a tab without inspecting it. Playwright can do neither. */
export async function withBrowser(use) {
  const browser = await puppeteer.launch({
    ...launchOptions(),
    args: ['--no-sandbox', ...launchOptions().args],
    // A wait can outlast the usual three minutes.
    protocolTimeout: 0,
    defaultViewport: VIEWPORT,
  });
  try {
    return await use(browser);
  } finally {
    await browser.close();
  }
}

/**
 * Opens a tab that records no stack traces, and returns its DevTools session.
 * An ordinary `page` records one for each Error that React creates as it loads.
 * V8 then parses the script again, which it does not do for a visitor.
 */
export async function openPlainTab(context) {
  const browserSession = await context.browser().target().createCDPSession();
  await browserSession.send('Target.createTarget', {
    url: 'about:blank',
    browserContextId: context.id,
  });
  const tab = await context.waitForTarget((each) => each.type() === 'page');
  const devtools = await tab.createCDPSession();
  await devtools.send('Runtime.enable');
  await devtools.send('Runtime.setMaxCallStackSizeToCapture', { size: 0 });
  await devtools.send('Emulation.setDeviceMetricsOverride', {
    ...VIEWPORT,
    deviceScaleFactor: 1,
    mobile: false,
  });
  return devtools;
}
