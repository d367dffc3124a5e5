// Plain JavaScript, so that the benchmark can import it without a compiler.
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

const names = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function onPath(name) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => join(folder, name));
}

function findChromium() {
  const chosen = process.env.CHROMIUM;
  const places = chosen ? [chosen, ...onPath(chosen)] : names.flatMap(onPath);
  const found = places.find(isProgram);
  if (found) return resolve(found);
  throw new Error(
    chosen
      ? `CHROMIUM is set to "${chosen}", which is not a program.`
      : `No Chromium on PATH (looked for ${names.join(', ')}). Install it, or set CHROMIUM to the path of Chromium or Chrome.`,
  );
}

/** Options for Playwright's `chromium.launch`. Throws if there is no browser. */
export function launchOptions() {
  return {
    executablePath: findChromium(),
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-domain-reliability',
      '--disable-quic',
      '--disable-sync',
      '--no-first-run',
      '--no-pings',
      // Some services ignore the flags above, so no other name may resolve.
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
    ],
  };
}
