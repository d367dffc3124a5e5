import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { handInCode } from '../../../src/tools/plan/results/handIn.ts';
import {
  readFiles,
  readPasted,
} from '../../../src/tools/plan/results/readHandIns.ts';
import { withHelp, withTry } from '../../../src/tools/plan/results/result.ts';
import { rosterCsv } from '../../../src/tools/plan/results/rosterCsv.ts';
import { selectHandIns } from '../../../src/tools/plan/results/selectHandIns.ts';
import {
  addToClass,
  classStore,
  setClass,
  NO_HAND_INS,
} from '../../../src/tools/plan/store/classResults.ts';
import {
  HAND_IN,
  HAND_IN_CODE,
  handInText,
  PLAN,
  planText,
} from './samples.ts';
import { candidateFor, rosterFor } from './rosterFor.ts';

const right = { answer: ['2'], verdict: 'right' };
const slip = (id) => ({ answer: [id], verdict: 'slip', slip: id });

describe('a result', () => {
  const after = (tries, isChoice = false, start = {}) =>
    tries.reduce((result, given) => withTry(result, given, isChoice), start);

  test('keeps the first answer, each slip and the final answer', () => {
    expect(after([slip('sign'), slip('mass'), slip('mass'), right])).toEqual({
      first: slip('sign'),
      last: right,
      slips: ['mass'],
      tries: 3,
      solved: true,
    });
  });

  test('gives a choice its point at the first try only', () => {
    expect(after([slip('a'), right], true).solved).toBeUndefined();
    expect(after([right, slip('a')], true).solved).toBe(true);
  });

  test('gives no point once the answer was shown, and counts no help after a right answer', () => {
    expect(
      after([right], false, withHelp({}, { shown: true })).solved,
    ).toBeUndefined();
    expect(withHelp(after([right]), { hints: 2, shown: true })).toEqual({
      first: right,
      solved: true,
    });
  });
});

describe('taking hand-ins', () => {
  const names = ({ received }) => received.map(({ handIn }) => handIn.name);

  test('codes are found among other text, and a cut one is named by its line', async () => {
    const other = handInCode({ ...HAND_IN, name: 'Two' });
    const batch = await readPasted(
      `Here is mine: ${HAND_IN_CODE}.\r\n${other.slice(0, 60)}\n"Two","${other}"`,
    );
    expect(names(batch)).toEqual(['Student É', 'Two']);
    expect(batch.refused).toEqual([
      {
        source: 'Pasted text, line 2',
        cause: 'It was cut short, or changed on its way here.',
      },
    ]);
  });

  test('bad files are named, and the rest load, also from a zip', async () => {
    const zip = zipSync({
      'one/work.json': strToU8(handInText({ name: 'One' })),
      'two/onlinetext.html': strToU8(`<p>${HAND_IN_CODE}</p>`),
      '__MACOSX/._work.json': strToU8('x'),
    });
    const batch = await readFiles([
      new File([handInText().slice(0, 99)], 'cut.json'),
      new File([zip], 'all.zip'),
      new File(['Dear teacher'], 'letter.txt'),
      new File(['no'], 'broken.zip'),
      new File([planText()], 'plan.json'),
    ]);
    expect(names(batch)).toEqual(['One', 'Student É']);
    expect(batch.plans).toHaveLength(1);
    expect(
      batch.refused.map(({ source, cause }) => `${source}: ${cause}`),
    ).toEqual([
      expect.stringMatching(/^cut.json: It was cut short/),
      expect.stringMatching(/^letter.txt: It is not a hand-in/),
      expect.stringMatching(/^broken.zip: It could not be read/),
    ]);
  });

  test('more than 2,000 are refused, and those already here stay', async () => {
    await expect(readPasted(`${HAND_IN_CODE}\n`.repeat(2500))).rejects.toThrow(
      '2500 hand-ins, and this page can hold 2000',
    );
    const batchOf = (...codes) => ({
      ...NO_HAND_INS,
      received: codes.map((code) => ({ source: code, code, handIn: HAND_IN })),
    });
    setClass(
      batchOf(...Array.from({ length: 1999 }, (_, index) => `code ${index}`)),
    );
    expect(() => addToClass(batchOf('a', 'b'))).toThrow('2001 hand-ins');
    expect(addToClass(batchOf('a')).received).toHaveLength(1);
    expect(classStore.getState().received).toHaveLength(2000);
  });

  test('each student’s latest for this plan is counted, and each other one is named', () => {
    const from = (source, changes) => ({
      source,
      handIn: { ...HAND_IN, ...changes },
    });
    const { handIns, leftOut, remarks } = selectHandIns(
      [
        from('early', {}),
        from('late', { saved: '2027-01-19T08:00:00Z' }),
        from('foreign', { plan: 'other', title: 'Week 4' }),
        from('old', { revision: 'abc' }),
        from('short', { results: [] }),
        from('copied', { name: 'A friend' }),
      ],
      candidateFor([PLAN], [HAND_IN]),
    );
    expect(
      handIns.map(
        ({ handIn: { name, saved } }) => `${name} ${saved.slice(8, 10)}`,
      ),
    ).toEqual(['A friend 18', 'Student É 19']);
    expect(
      Object.fromEntries(leftOut.map(({ source, cause }) => [source, cause])),
    ).toEqual({
      early: expect.stringContaining('handed in again, in “late”'),
      foreign: expect.stringContaining('another plan, “Week 4”'),
      old: expect.stringContaining('Add that version’s file'),
      short: expect.stringContaining('is 0, not 6'),
    });
    expect(remarks).toEqual([expect.stringContaining('A friend, Student É')]);
  });
});

test('the roster has each first and final answer, and a name cannot become a formula', async () => {
  const text = await rosterCsv(
    await rosterFor([PLAN], [{ ...HAND_IN, name: '=1+1' }]),
    ',',
  );
  const [header, row] = text.trim().split('\n');
  expect(header.split(',')).toHaveLength(7 + 4 * 9);
  expect(row).toBe(
    [
      "'=1+1,2027-01-18 09:30:00,5,6,2,4,1",
      'It bounces back,wrong,It stops,right,2,,0,0,0',
      '4,slip: Left out the sign of B’s velocity,2,right,2,Left out the sign of B’s velocity,0,0,1',
      'The same,right,The same,right,1,,0,0,1',
      ',,,,0,,3,1,0',
    ].join(),
  );
});

test('a negative answer is a number in the roster, with a decimal comma beside semicolons', async () => {
  const results = HAND_IN.results.with(1, {
    first: { answer: ['-2.5'], verdict: 'wrong' },
  });
  const text = await rosterCsv(
    await rosterFor([PLAN], [{ ...HAND_IN, results }]),
    ';',
  );
  expect(text).toContain(';-2,5;wrong;-2,5;wrong;');
});
