import { csv, type Cell, type Separator } from '../../../formats/csv.ts';
import {
  answerText,
  isMarked,
  totalsOf,
  verdictText,
  type Listed,
} from './asked.ts';
import type { HandIn } from './handIn.ts';
import { inSlices } from './inSlices.ts';
import { finalTry, slipsIn, triesIn } from './result.ts';

const STUDENT_COLUMNS = [
  'Name',
  'Handed in (UTC)',
  'Items done',
  'Items',
  'Score',
  'Out of',
  'Right at first',
];

const QUESTION_COLUMNS = [
  'first answer',
  'first verdict',
  'final answer',
  'final verdict',
  'tries',
  'slips',
  'hints',
  'answer shown',
  'point',
];

function cellsOf(item: Listed, { results, student }: HandIn): Cell[] {
  const result = results[item.number - 1];
  const { asked } = item;
  if (!result || !asked) return QUESTION_COLUMNS.map(() => '');
  return [
    ...[result.first, finalTry(result)].flatMap((given) =>
      given
        ? [answerText(asked, given, student), verdictText(given)]
        : ['', ''],
    ),
    triesIn(result),
    slipsIn(result).join(' '),
    result.hints ?? 0,
    Number(result.shown === true),
    isMarked(item) ? Number(result.solved === true) : '',
  ];
}

/** A row for each student, and a group of columns for each question. */
export async function rosterCsv(
  items: readonly Listed[],
  handIns: readonly HandIn[],
  separator: Separator,
): Promise<string> {
  const questions = items.filter(({ asked }) => asked);
  const header = [
    ...STUDENT_COLUMNS,
    ...questions.flatMap(({ number, title }) =>
      QUESTION_COLUMNS.map((column) => `${number}. ${title}: ${column}`),
    ),
  ];
  const rows = await inSlices(handIns, (handIn) => {
    const { done, score, outOf, rightAtFirst } = totalsOf(
      items,
      handIn.results,
    );
    const time = handIn.saved.replace('T', ' ').replace('Z', '');
    const totals = [done, items.length, score, outOf, rightAtFirst];
    const answers = questions.flatMap((item) => cellsOf(item, handIn));
    return csv([[handIn.name, time, ...totals, ...answers]], separator);
  });
  return csv([header], separator) + rows.join('');
}
