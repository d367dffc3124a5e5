import { execFileSync, execSync } from 'node:child_process';
import { existsSync, mkdtempSync, renameSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { median } from 'd3-array';

export const RELEASED_COMMIT = '7c83f42';

/** Builds the released commit, unless an earlier run has, and returns its folder. */
export function buildReleased() {
  const folder = join(tmpdir(), `carom-${RELEASED_COMMIT}`);
  if (existsSync(folder)) return folder;

  console.log(`Building the released commit in ${folder}…`);
  // It gets its name last, so an interrupted build is never used.
  const draft = mkdtempSync(`${folder}-`);
  const archive = join(draft, 'source.tar');
  execFileSync('git', ['archive', '--output', archive, RELEASED_COMMIT]);
  execFileSync('tar', ['-xf', archive], { cwd: draft });
  execSync('npm run build', { cwd: draft });
  renameSync(draft, folder);
  return folder;
}

/**
 * Measures the released site and the current one in turn, so that a busy
 * spell of the machine slows both. Gives the median of each, and of the ratios.
 */
export async function compare(sites, rounds, measure) {
  const pairs = [];
  for (let round = 0; round < rounds; round++) {
    const released = await measure(sites.released);
    pairs.push({ released, current: await measure(sites.current) });
  }
  return {
    released: median(pairs, ({ released }) => released),
    current: median(pairs, ({ current }) => current),
    ratio: median(pairs, ({ released, current }) => current / released),
  };
}
