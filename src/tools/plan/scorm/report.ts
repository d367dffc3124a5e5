import { letterOf } from '../../practice/exerciseSolution.ts';
import { itemKeys, revisionOf, type Plan } from '../plan.ts';
import {
  isMarked,
  totalsOf,
  type Listed,
  type Results,
} from '../results/asked.ts';
import { handInCode, handInOf, readHandInCode } from '../results/handIn.ts';
import type { Result, Try } from '../results/result.ts';
import type { Work } from '../store/work.ts';

// What is told to a SCORM 1.2 platform, by the names of its data model.

type Values = Record<string, string>;

const LONGEST_SUSPEND_DATA = 4096;
const LONGEST_RESPONSE = 255;

/** Only what the score and the progress depend on. */
function leastOf({ first, shown, solved }: Result): Result {
  if (!first) return { shown };
  const isOwn = first.verdict === 'right' || first.verdict === 'unmarked';
  return {
    first: { answer: [], verdict: isOwn ? first.verdict : 'wrong' },
    shown,
    solved,
  };
}

/** The student's hand-in. If that is too long, it loses the answers, which the platform has as interactions. */
export function suspendData(plan: Plan, work: Work): string {
  const handIn = { ...handInOf(plan, work, new Date(0)), title: '', name: '' };
  const whole = handInCode(handIn);
  if (whole.length <= LONGEST_SUSPEND_DATA) return whole;
  const results = handIn.results.map((result) => result && leastOf(result));
  return handInCode({ ...handIn, results });
}

/** No work, if the data is empty, damaged, or from a package that this one has replaced. */
export function resumedItems(plan: Plan, data: string): Work['items'] {
  try {
    const { revision, results } = readHandInCode(data);
    if (revision !== revisionOf(plan)) return {};
    return Object.fromEntries(
      itemKeys(plan).flatMap((key, index) =>
        results[index] ? [[key, { result: results[index] }]] : [],
      ),
    );
  } catch {
    return {};
  }
}

export function progressValues(
  items: readonly Listed[],
  results: Results,
): Values {
  const { done, score, outOf } = totalsOf(items, results);
  return {
    'cmi.core.lesson_status':
      done === items.length ? 'completed' : 'incomplete',
    ...(outOf > 0 && {
      'cmi.core.score.min': '0',
      'cmi.core.score.max': '100',
      'cmi.core.score.raw': String(Math.round((10_000 * score) / outOf) / 100),
    }),
  };
}

/** The place of the chosen option, if the question has options. */
function optionIn(
  { asked }: Listed,
  [chosen]: Try['answer'],
  student: string,
): number | undefined {
  if (asked?.type === 'choice')
    return asked.options.findIndex(({ id }) => id === chosen);
  const parts =
    asked?.type === 'exercise' ? asked.exerciseFor(student).parts : [];
  return parts.length === 1 && parts[0]?.options ? Number(chosen) : undefined;
}

/** One try, as the interaction with this index. A choice's response is one letter. */
export function interactionValues(
  index: number,
  item: Listed,
  { answer, verdict }: Try,
  student: string,
): Values {
  const option = optionIn(item, answer, student);
  const typed = answer.join('; ').slice(0, LONGEST_RESPONSE);
  const marked = verdict === 'right' ? 'correct' : 'wrong';
  const prefix = `cmi.interactions.${index}`;
  return {
    [`${prefix}.id`]: `item-${item.number}`,
    [`${prefix}.type`]: option === undefined ? 'fill-in' : 'choice',
    [`${prefix}.student_response`]:
      option === undefined ? typed : letterOf(option),
    [`${prefix}.result`]: isMarked(item) ? marked : 'neutral',
  };
}

/** As `HHHH:MM:SS`. */
export function timespan(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  return [
    Math.floor(seconds / 3600),
    Math.floor(seconds / 60) % 60,
    seconds % 60,
  ]
    .map((part) => String(part).padStart(2, '0'))
    .join(':');
}
