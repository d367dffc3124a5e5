// Lets every command work in a fresh clone, at no cost in an installed one.
import { existsSync, readFileSync } from 'node:fs';
import { npm } from './npm.js';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function isInstalled([folder, { version, optional }]) {
  const manifest = `${folder}/package.json`;
  // Optional packages are mostly binaries for other platforms.
  if (!existsSync(manifest)) return optional === true;
  return readJson(manifest).version === version;
}

const locked = Object.entries(readJson('package-lock.json').packages).filter(
  ([folder]) => folder.startsWith('node_modules/'),
);

if (!locked.every(isInstalled)) {
  console.log('Installing dependencies…');
  process.exitCode = npm([
    'install',
    // NODE_ENV=production would leave out the build tools.
    '--include=dev',
    // Our own `prepare` would build before the command that asked for this.
    '--ignore-scripts',
    // Inside `prepare`, these are inherited from the npm command outside.
    '--no-global',
    '--no-dry-run',
    '--no-save',
    '--no-audit',
    '--no-fund',
  ]);
}
