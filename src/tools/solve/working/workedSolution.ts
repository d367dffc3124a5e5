import { sentences } from '../../../formats/sentences.ts';
import { asGiven } from '../../../formats/significantFigures.ts';
import type { Name } from '../../../physics/solve/algebra/expression.ts';
import { namesInEquation } from '../../../physics/solve/algebra/rearrange.ts';
import type { Analysis, Answer } from '../../../physics/solve/analyse.ts';
import { stepsTo } from '../../../physics/solve/derive.ts';
import { relationsIn, type Stated } from '../../../physics/solve/nextMove.ts';
import { mentions, type Situation } from '../../../physics/solve/situation.ts';
import type { Display } from '../quantities.ts';
import type { Entry } from '../sheet/readSheet.ts';
import { eliminationLines } from './eliminationLines.ts';
import { formulaLine } from './formulaLine.ts';
import { LAWS } from './laws.ts';
import { BOTH_ROOTS, type WorkingContext } from './workingContext.ts';
import { Rounding } from './rounding.ts';
import { checkLine, intoSi, outOfSi, uncertaintyLines } from './sideLines.ts';

import type { WorkedLine } from './workedLine.ts';

const AGAIN = 'Substitute back, to find the other unknown.';

/** A principle's words, with what this problem assumes when it is used. */
function wordsFor(
  relation: Stated,
  situation: Situation,
  { ways }: Display,
): string {
  const { law } = relation;
  const { given, stick, burst, inPlane, wall } = situation;
  const names = namesInEquation(relation);
  const isVertical = ways[0] === 'upwards' || mentions(situation, 'ha', 'h2');
  return sentences(
    law === 'momentum' &&
      stick &&
      'The bodies stick together, so they have one velocity afterwards.',
    law === 'total-momentum' &&
      burst &&
      names.includes('p.x') &&
      'The bodies start as one.',
    LAWS[law][0],
    wall &&
      (law === 'elastic' || law === 'restitution') &&
      'B’s velocity does not change.',
    law === 'momentum' &&
      inPlane &&
      'This is true for each component separately.',
    names.includes('g') && `We take $g$ as ${asGiven(given.g!)}\u00a0m/s².`,
    law === 'mean-force' &&
      isVertical &&
      'This is the net force. We leave out the weight during the contact, which is usually much smaller.',
  );
}

function linesOf(
  { situation }: Analysis,
  answer: Answer,
  wanted: readonly Name[],
  display: Display,
  entries: readonly Entry[],
): WorkedLine[] {
  const { values, checks, effectsOn } = answer;
  const { given, statedUncertainty = false } = situation;
  const tested = checks.flatMap(({ relation }) => namesInEquation(relation));
  const failure = answer.steps
    .filter(({ name }) => !(name in values))
    .map(({ name }) => name);
  const steps = stepsTo([...wanted, ...tested, ...failure], answer.steps);
  const found = wanted.filter((name) => name in values && !(name in given));
  const rounding = new Rounding(display.figures, [
    ...found,
    'converted',
    'difference',
  ]);

  const pageAt = (index: number): WorkingContext => {
    const eliminated = steps
      .slice(0, index)
      .filter(({ by }) => 'last' in by)
      .flatMap(relationsIn);
    return {
      display,
      rounding,
      introduce: (relation) =>
        eliminated.some(({ original }) => original === relation.original)
          ? AGAIN
          : wordsFor(relation, situation, display),
    };
  };
  const knownBefore = (index: number): Answer['values'] => {
    const earlier = answer.steps.slice(0, answer.steps.indexOf(steps[index]!));
    const known = earlier.filter(({ name }) => name in values);
    return {
      ...given,
      ...Object.fromEntries(known.map(({ name }) => [name, values[name]])),
    };
  };
  const page = pageAt(0);
  const checksAt = steps.findLastIndex(({ name }) => tested.includes(name)) + 1;
  const parts = steps.map(
    (step, index) => () =>
      'relation' in step.by
        ? [formulaLine(step, step.by, knownBefore(index), pageAt(index))]
        : eliminationLines(step, step.by, knownBefore(index), pageAt(index)),
  );
  const writers = [
    () => intoSi(entries, given, page),
    ...parts.slice(0, checksAt),
    () =>
      checks.map((check) => checkLine(check, values, statedUncertainty, page)),
    ...parts.slice(checksAt),
    () => (statedUncertainty ? uncertaintyLines(found, effectsOn, page) : []),
    () => outOfSi(found, values, page),
  ];
  // The last line is written first, to learn how many figures each earlier result needs.
  return writers
    .toReversed()
    .map((write) => write())
    .toReversed()
    .flat();
}

/** In rows of plain text, of which a slide has room for so many. */
const SLIDE_HEIGHT = 6;

function heightOf({ rows }: WorkedLine): number {
  return rows
    .flatMap((row) => row.split('\\\\'))
    .reduce((height, row) => height + (row.includes('\\frac') ? 1.8 : 1), 0);
}

/** Neighbours that cite the same principle become one line. */
function merged(lines: WorkedLine[]): WorkedLine[] {
  const done: WorkedLine[] = [];
  for (const line of lines) {
    const last = done.at(-1);
    if (
      last?.words === line.words &&
      heightOf(last) + heightOf(line) <= SLIDE_HEIGHT
    )
      last.rows = [...last.rows, ...line.rows];
    else done.push({ ...line });
  }
  return done;
}

function aboutLetters({ letters: { mass, speed } }: Display): string {
  return sentences(
    mass && `The masses are in units of $${mass}$.`,
    speed && `The speeds are in units of $${speed}$.`,
  );
}

/** The working for the quantities that are wanted: the solver's steps, in its order. */
export function workedSolution(
  analysis: Analysis,
  wanted: readonly Name[],
  display: Display,
  entries: readonly Entry[] = [],
): WorkedLine[] {
  const [first = [], second] = analysis.answers.map((answer) =>
    merged(linesOf(analysis, answer, wanted, display, entries)),
  );
  const prefaced = (lines: WorkedLine[], preface: string): WorkedLine[] =>
    lines.map((line, index) =>
      index === 0 ? { ...line, words: sentences(preface, line.words) } : line,
    );
  const fork = first.findIndex(({ words }) => words.includes(BOTH_ROOTS)) + 1;
  const lines = second
    ? [
        ...first.slice(0, fork),
        ...prefaced(first.slice(fork), 'Take the first root.'),
        ...prefaced(second.slice(fork), 'Now take the second root.'),
      ]
    : first;
  return prefaced(lines, aboutLetters(display));
}
