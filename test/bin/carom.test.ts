import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterEach, beforeEach, expect, onTestFinished, test } from 'vitest';
import { writeCompressedCopies } from '../../tooling/precompress.ts';
import { startServer } from './startServer.ts';

let folder: string;
const inPackage = (path: string) => join(folder, path);

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'carom bin '));
  cpSync('bin', inPackage('bin'), { recursive: true });
  symlinkSync(resolve('node_modules'), inPackage('node_modules'), 'junction');
  writeFileSync(
    inPackage('package.json'),
    JSON.stringify({ type: 'module', version: '1.2.3' }),
  );
  mkdirSync(inPackage('dist/site'), { recursive: true });
  writeFileSync(inPackage('dist/site/index.html'), '<h1>Collisions</h1>');
  writeFileSync(inPackage('dist/site/app.js'), 'export {};');
});

afterEach(() => rmSync(folder, { recursive: true }));

const run = (...args: string[]) =>
  spawnSync(process.execPath, [inPackage('bin/carom.js'), ...args], {
    encoding: 'utf8',
    timeout: 20_000,
  });

const start = (port = 0) =>
  startServer(process.execPath, [inPackage('bin/carom.js'), `--port=${port}`]);

async function occupyPort() {
  const server = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return { server, port: (server.address() as AddressInfo).port };
}

function expectRefusal(result: ReturnType<typeof run>, cause: string) {
  expect(result.status).toBe(1);
  expect(result.stdout).toBe('');
  expect(result.stderr).toContain(cause);
  expect(result.stderr).toMatch(/^carom: .+\n$/);
}

test('the page is served at the printed address', async () => {
  const response = await fetch(await start());
  expect(await response.text()).toBe('<h1>Collisions</h1>');
});

test('it listens on loopback, on the port asked for', async () => {
  const { server, port } = await occupyPort();
  await once(server.close(), 'close');
  expect(await start(port)).toBe(`http://127.0.0.1:${port}/`);
});

test('scripts are served with a type that browsers will run', async () => {
  const response = await fetch(`${await start()}app.js`);
  expect(response.headers.get('content-type')).toBe('text/javascript');
});

test('files beside the site are not served', async () => {
  const response = await fetch(`${await start()}package.json`);
  expect(response.status).toBe(404);
});

test('a rebuild is served without a restart', async () => {
  const address = await start();
  rmSync(inPackage('dist/site/app.js'));
  writeFileSync(inPackage('dist/site/new.js'), 'export {};');
  expect((await fetch(`${address}app.js`)).status).toBe(404);
  expect((await fetch(`${address}new.js`)).status).toBe(200);
});

test('a file is sent in the best encoding that the browser accepts', async () => {
  const script = 'console.log("collision");\n'.repeat(100);
  writeFileSync(inPackage('dist/site/app.js'), script);
  await writeCompressedCopies(inPackage('dist/site/app.js'));
  await writeCompressedCopies(inPackage('dist/site/index.html'));
  const address = await start();
  for (const [accepted, sent] of [
    ['gzip, deflate, br, zstd', 'br'],
    ['gzip, deflate', 'gzip'],
    ['identity', null],
  ]) {
    const headers = { 'accept-encoding': accepted };
    const file = await fetch(`${address}app.js`, { headers });
    expect(file.headers.get('content-encoding')).toBe(sent);
    expect(file.headers.get('content-type')).toBe('text/javascript');
    expect(file.headers.get('vary')).toBe('Accept-Encoding');
    expect(Number(file.headers.get('content-length')) < 100).toBe(!!sent);
    expect(await file.text()).toBe(script);

    const page = await fetch(address, { headers });
    expect(page.headers.get('content-encoding')).toBe(sent);
    expect(await page.text()).toBe('<h1>Collisions</h1>');
  }
});

test('a hashed file may be kept for a year, and the page and the service worker are asked for again', async () => {
  mkdirSync(inPackage('dist/site/assets'));
  writeFileSync(inPackage('dist/site/assets/lab-C4pLND0l.js'), 'export {};');
  writeFileSync(inPackage('dist/site/service-worker.js'), '');
  const address = await start();
  const caching = async (path: string) =>
    (await fetch(address + path)).headers.get('cache-control');
  expect(await caching('assets/lab-C4pLND0l.js')).toBe(
    'public, max-age=31536000, immutable',
  );
  expect(await caching('')).toBe('no-cache');
  expect(await caching('service-worker.js')).toBe('no-cache');
  expect(await caching('assets/not-built-yet.js')).toBeNull();
});

test('a backwards range gets the whole file', async () => {
  const headers = { range: 'bytes=9-2' };
  const response = await fetch(await start(), { headers });
  expect(await response.text()).toBe('<h1>Collisions</h1>');
});

test.each([
  ['--help', /^Usage: carom \[--port N\] \[--host H\]/],
  ['--version', /^1\.2\.3\n$/],
])('%s answers without a build', (flag, answer) => {
  rmSync(inPackage('dist'), { recursive: true });
  const { status, stdout } = run(flag);
  expect(status).toBe(0);
  expect(stdout).toMatch(answer);
});

test('an unknown flag is refused in one line', () => {
  expectRefusal(run('--prot', '80'), 'unknown option --prot');
});

test('a bad port is refused in one line', () => {
  expectRefusal(run('--port', 'eighty'), 'from 0 to 65535, not "eighty"');
});

test('a port in use is named', async () => {
  const { port } = await occupyPort();
  expectRefusal(run(`--port=${port}`), `port ${port} is already in use`);
});

test('a missing build says how to make one', () => {
  rmSync(inPackage('dist'), { recursive: true });
  expectRefusal(run('--port=0'), 'npm run build');
});
