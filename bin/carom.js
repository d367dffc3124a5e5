#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { readOptions, usage } from './options.js';
import { serve } from './serve.js';

const inPackage = (path) =>
  fileURLToPath(new URL(`../${path}`, import.meta.url));

async function main(args) {
  const { help, version, host, port } = readOptions(args);
  if (help) {
    console.log(usage);
  } else if (version) {
    const manifest = readFileSync(inPackage('package.json'), 'utf8');
    console.log(JSON.parse(manifest).version);
  } else {
    const address = await serve(inPackage('dist/site'), { host, port });
    console.log(`Carom is at ${address}\nPress Ctrl+C to stop.`);
  }
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  console.error(`carom: ${error.message}`);
  process.exitCode = 1;
}
