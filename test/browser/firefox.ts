import puppeteer from 'puppeteer-core';
import { findBrowser } from './browsers.js';

/** Puppeteer, because Playwright cannot drive a stock Firefox. Returns the page's errors. */
export async function inFirefox(use) {
  const firefox = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findBrowser('FIREFOX'),
    extraPrefsFirefox: { 'network.dns.disabled': true },
    defaultViewport: { width: 1280, height: 720 },
  });
  try {
    const page = await firefox.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => {
      if (message.type() === 'error') errors.push(message.text());
    });
    await use(page);
    return errors;
  } finally {
    await firefox.close();
  }
}
