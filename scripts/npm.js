import { spawnSync } from 'node:child_process';

/** Runs the npm that started this script, and returns its exit status. */
export function npm(args, env = {}) {
  // On Windows `npm` is a batch file, which cannot be spawned without a shell.
  const cli = process.env.npm_execpath;
  if (!cli) throw new Error('Start this script through `npm run`.');
  const { status } = spawnSync(process.execPath, [cli, ...args], {
    env: { ...process.env, ...env },
    stdio: 'inherit',
  });
  return status ?? 1;
}
