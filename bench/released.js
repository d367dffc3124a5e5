import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const RELEASED_COMMIT = '7c83f42';

/** Builds the released commit, unless an earlier run has, and returns its folder. */
export function buildReleased() {
  const folder = join(tmpdir(), `carom-${RELEASED_COMMIT}`);
  // Written last, so that an interrupted build starts again.
  const finished = join(folder, 'finished');
  if (existsSync(finished)) return folder;

  console.log(`Building the released commit in ${folder}…`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  const archive = join(folder, 'source.tar');
  execFileSync('git', ['archive', '--output', archive, RELEASED_COMMIT]);
  execFileSync('tar', ['-xf', archive], { cwd: folder });
  execFileSync('npm run build', { cwd: folder, shell: true });
  writeFileSync(finished, '');
  return folder;
}
