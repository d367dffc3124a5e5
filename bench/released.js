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
 * Measures the `released` site, the `current` one and any others in turn, so
 * that a busy spell of the machine slows them all. Gives the median of each,
 * and the current site's as a `ratio` of the released one's.
 */
export async function compare(sites, rounds, measure) {
  const names = Object.keys(sites);
  const results = Object.fromEntries(names.map((name) => [name, []]));
  for (let round = 0; round < rounds; round++)
    for (const name of names) results[name].push(await measure(sites[name]));
  const medians = Object.fromEntries(
    names.map((name) => [name, median(results[name])]),
  );
  return { ...medians, ratio: medians.current / medians.released };
}
