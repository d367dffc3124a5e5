import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, describe, test } from 'vitest';
import { CSV, expectAgreement, ROWS } from './cases.ts';

const LISTINGS = 'src/content/listings';
const FED = { input: CSV, encoding: 'utf8' };

function runPython() {
  const env = { ...process.env, PYTHONPATH: LISTINGS };
  return execFileSync('python3', ['-B', 'test/listings/run.py'], {
    ...FED,
    env,
  });
}

function runCSharp() {
  const folder = mkdtempSync(join(tmpdir(), 'carom-'));
  const program = join(folder, 'run.exe');
  try {
    execFileSync('mcs', [
      '-warnaserror',
      `-out:${program}`,
      `${LISTINGS}/Collide.cs`,
      'test/listings/Run.cs',
    ]);
    return execFileSync('mono', [program], FED);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

describe.each([
  ['Python', runPython],
  ['C#', runCSharp],
])('the %s listing', (_, run) => {
  let lines;
  beforeAll(() => {
    lines = run().trim().split('\n');
  }, 60_000);

  test.each(ROWS)('agrees with the physics on $name', (row) => {
    expectAgreement(lines[row.index].split(' ').map(Number), row);
  });
});
