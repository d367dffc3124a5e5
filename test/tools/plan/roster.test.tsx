import { describe, expect, test } from 'vitest';
import { exerciseOf } from '../../../src/content/problems/kind.ts';
import { KINDS } from '../../../src/content/problems/kinds.ts';
import { itemKeys } from '../../../src/tools/plan/plan.ts';
import { countAnswers } from '../../../src/tools/plan/results/answerCounts.ts';
import { totalsOf } from '../../../src/tools/plan/results/asked.ts';
import { handInOf } from '../../../src/tools/plan/results/handIn.ts';
import { withTry } from '../../../src/tools/plan/results/result.ts';
import { rosterCsv } from '../../../src/tools/plan/results/rosterCsv.ts';
import { rosterFor } from './rosterFor.ts';
import { planOf, QUESTION } from './samples.ts';

// 3 × 5 − 6 × 1 = −3 × 1 + 6v gives 2.
const STEP = { path: '/learn/two-laws/missing-velocity' };
// 2 kg at 3 m/s sticks to 5 kg at −4 m/s: −2 m/s, and 49 J becomes 14 J.
const STICK = { path: '/practice?kind=stick&seed=3' };
const OWN = { question: QUESTION };

const said = (verdict, ...answer) => withTry({}, { answer, verdict }, false);

function handIn(name, plan, ...results) {
  const items = Object.fromEntries(
    results.map((result, index) => [itemKeys(plan)[index], { result }]),
  );
  return handInOf(plan, { student: name, name, items }, new Date(0));
}

const scores = ({ rows }) =>
  rows.map(({ items, results }) => {
    const { score, outOf } = totalsOf(items, results);
    return `${score} of ${outOf}`;
  });

describe('the class page marks', () => {
  const plan = planOf(STEP, STICK, OWN);
  const wrong = [
    said('right', '7'),
    said('right', '5', '35'),
    said('right', 'a'),
  ];

  test('a hand-in by its answers, whatever marks it came with', async () => {
    const right = [
      said('wrong', '2.0'),
      said('wrong', '-2', '35 J'),
      said('wrong', 'b'),
    ];
    const roster = await rosterFor(
      [plan],
      [handIn('a', plan, ...wrong), handIn('b', plan, ...right)],
    );
    expect(scores(roster)).toEqual(['0 of 3', '3 of 3']);
    expect(roster.remarks).toHaveLength(2);
  });

  test('nothing again that an earlier release has marked', async () => {
    const old = { ...handIn('a', plan, ...wrong), versions: undefined };
    const carried = handIn(
      'b',
      plan,
      { ...wrong[0], keptMarks: true },
      wrong[1],
    );
    expect(scores(await rosterFor([plan], [old, carried]))).toEqual([
      '3 of 3',
      '1 of 3',
    ]);
  });

  test('a right answer between two wrong ones as earning its point, but not a choice’s second try', async () => {
    const after = (isChoice, ...tries) =>
      tries.reduce(
        (result, [verdict, text]) =>
          withTry(result, { answer: [text], verdict }, isChoice),
        {},
      );
    const typed = after(
      false,
      ['wrong', '9'],
      ['right', '2'],
      ['wrong', '8'],
      ['wrong', '6'],
    );
    const chosen = after(true, ['wrong', 'a'], ['right', 'b']);
    const roster = await rosterFor(
      [plan],
      [handIn('a', plan, typed, {}, chosen)],
    );
    expect([scores(roster), roster.remarks]).toEqual([['1 of 3'], []]);
  });
});

describe('one roster covers every version', () => {
  const asking = (...options) => ({ question: { ...QUESTION, options } });
  const first = planOf(STEP, OWN, STICK);
  const reworded = planOf(
    asking({ text: 'Left.' }, QUESTION.options[1]),
    STEP,
    STICK,
  );
  const latest = planOf(
    STEP,
    asking({ text: 'Left', right: true }, { text: 'Right' }),
  );
  const handIns = [
    handIn(
      'a',
      first,
      said('right', '2'),
      said('right', 'b'),
      said('right', '-2', '35'),
    ),
    handIn('b', reworded, said('right', 'b'), said('wrong', '9')),
    handIn('c', latest, said('right', '2'), said('wrong', 'b')),
  ];

  test('a reworded and moved question is counted with its first wording', async () => {
    const roster = await rosterFor([reworded], handIns.slice(0, 2));
    expect(scores(roster)).toEqual(['3 of 3', '1 of 3']);
    expect(countAnswers(roster.columns[0], roster.rows).rightAtFirst).toBe(2);
    expect(await rosterCsv(roster, ',')).toMatch(
      /Items that differ\r?\na,.*,1: In other words\r?\nb,.*,\r?\n/,
    );
  });

  test('each student is marked by the question that they had, and a removed item keeps its column', async () => {
    const roster = await rosterFor([latest, reworded, first], handIns);
    expect(scores(roster)).toEqual(['3 of 3', '1 of 3', '1 of 2']);
    expect(roster.remarks).toEqual([]);
    expect(roster.columns).toHaveLength(3);
    expect(countAnswers(roster.columns[1], roster.rows)).toMatchObject({
      tried: 1,
      askedOtherwise: 2,
    });
    expect(await rosterCsv(roster, ',')).toMatch(
      /,2: Another question\r?\nc,.*,3: Not in this student’s version/,
    );
  });

  test('a hand-in for a version that is not here keeps its marks for what differs, and is pointed out', async () => {
    const roster = await rosterFor([latest], [handIns[0], handIns[2]]);
    expect(scores(roster)).toEqual(['3 of 3', '1 of 2']);
    expect(roster.remarks).toEqual([
      expect.stringContaining(
        '1 hand-in answers items that this browser does not have',
      ),
    ]);
  });
});

test('the CSV names a Practice slip by what the mistake is', async () => {
  const plan = planOf(STICK);
  const roster = await rosterFor(
    [plan],
    [handIn('a', plan, said('wrong', '-2', '14'))],
  );
  expect(await rosterCsv(roster, ',')).toContain(
    'slip: Gave the energy that is left,1,Gave the energy that is left,',
  );
});

test('each slip of Practice has a name in plain words', () => {
  for (const kind of KINDS)
    for (const { name } of exerciseOf(kind, 17).slips)
      expect(name, kind.id).toMatch(/^[A-Z][a-z]+ [^$]+$/);
});
