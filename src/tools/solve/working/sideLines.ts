import { numberToTex } from '../../../formats/formatNumber.ts';
import { sentences } from '../../../formats/sentences.ts';
import { roundTo, toFigures } from '../../../formats/significantFigures.ts';
import { unitNamed } from '../../../formats/units.ts';
import type { Check } from '../../../physics/solve/agreement.ts';
import {
  evaluate,
  minus,
  product,
  quotient,
  square,
  sum,
  type Expression,
  type Name,
  type Values,
} from '../../../physics/solve/algebra/expression.ts';
import { measureOf, ownUnitOf, symbolOf } from '../quantities.ts';
import type { Entry } from '../sheet/readSheet.ts';
import { TAUGHT_AT } from './laws.ts';
import { lessonOn, numbersFor, type WorkingContext } from './workingContext.ts';
import {
  chain,
  equationTex,
  numberTex,
  plainUnitTex,
  termsTex,
  texOf,
  withUnitTex,
  wrapped,
} from './tex.ts';
import type { WorkedLine } from './workedLine.ts';

// The lines around the solution itself: units, checks and uncertainties.

/** Multiplies by a factor, or divides by its inverse where that is the rounder number, as 3.6 is. */
function timesFactor(amount: Expression, factor: number): Expression {
  if (factor === 1) return amount;
  const isRound = (value: number): boolean =>
    Math.abs(roundTo(value, 6) / value - 1) < 1e-12;
  const divides = isRound(1 / factor) && (factor < 1 || !isRound(factor));
  return divides ? quotient(amount, 1 / factor) : product(amount, factor);
}

function lineOf(words: string, lesson: string, rows: string[]): WorkedLine[] {
  return rows.length > 0 ? [{ words, lesson, rows }] : [];
}

export function intoSi(
  entries: readonly Entry[],
  given: Values,
  page: WorkingContext,
): WorkedLine[] {
  const { display, rounding } = page;
  const rows = entries
    .filter(
      ({ amounts }) =>
        amounts.length > 1 || amounts.some(({ worth }) => worth !== 1),
    )
    .map(({ field: { name }, amounts, value }) => {
      // A direction in words may have given it a sign.
      const sign = Math.sign(given[name]! * value) || 1;
      const typed = amounts.map(
        ({ count, unit }) => `${numberTex(sign * count)}${plainUnitTex(unit)}`,
      );
      const formula = sum(
        ...amounts.map(({ count, worth }) => timesFactor(sign * count, worth)),
      );
      return chain(symbolOf(name, display), [
        typed.join(' + '),
        withUnitTex(
          name,
          texOf(numbersFor(name, formula, {}, page), display),
          display,
        ),
        withUnitTex(name, rounding.resultTex(name, given[name]!), display),
      ]);
    });
  return lineOf('Write each value in SI units.', TAUGHT_AT.units, rows);
}

export function outOfSi(
  names: readonly Name[],
  values: Values,
  page: WorkingContext,
): WorkedLine[] {
  const { display, rounding } = page;
  const rows = names.flatMap((name) => {
    const unit = ownUnitOf(name, display);
    if (!unit || !values[name]) return [];
    const { worth } = unitNamed(unit, measureOf(name));
    const numbers = numbersFor(
      'converted',
      timesFactor(name, 1 / worth),
      values,
      page,
    );
    return chain(
      symbolOf(name, display),
      [
        texOf(numbers, display),
        rounding.resultTex('converted', values[name] / worth),
      ].map((tex) => tex + plainUnitTex(unit)),
    );
  });
  return lineOf(
    'Convert the answer to the units of the problem.',
    TAUGHT_AT.units,
    rows,
  );
}

/** An uncertainty from its separate effects, each to three figures. */
function combined(
  symbol: string,
  effects: number[],
  { display }: WorkingContext,
): string[] {
  const subject = `\\text{uncertainty${symbol && ' in '}}${symbol}`;
  const result = numberToTex(toFigures(Math.hypot(...effects), 2));
  if (effects.length === 1) return [chain(subject, [result])];
  const squares = sum(...effects.map((effect) => square(roundTo(effect, 3))));
  const total = roundTo(evaluate(squares, {}), 4);
  return [
    chain('S', [wrapped(termsTex(squares, display)), numberTex(total)]),
    chain(subject, ['\\sqrt{S}', `\\sqrt{${numberTex(total)}}`, result]),
  ];
}

const HOW_TO_COMBINE =
  'For the uncertainty, change each given value by its own uncertainty in turn, and add the squares of the effects to get $S$.';

export function checkLine(
  check: Check,
  values: Values,
  isStated: boolean,
  page: WorkingContext,
): WorkedLine {
  const { relation, difference, effects } = check;
  const { display, rounding } = page;
  const formula = minus(relation.right, relation.left);
  const hasSpread = difference !== 0 && effects.length > 0;
  return {
    words: sentences(
      page.introduce(relation),
      'This relation was not needed, so it tests the data. Subtract its left side from its right side.',
      hasSpread && HOW_TO_COMBINE,
      hasSpread &&
        !isStated &&
        'We take each value as uncertain by half a unit in its last digit.',
    ),
    lesson: lessonOn(relation),
    rows: [
      equationTex(relation.left, relation.right, display),
      chain('\\text{difference}', [
        wrapped(
          termsTex(numbersFor('difference', formula, values, page), display),
        ),
        rounding.resultTex('difference', difference),
      ]),
      ...(hasSpread ? combined('', effects, page) : []),
    ],
  };
}

export function uncertaintyLines(
  names: readonly Name[],
  effectsOn: (name: Name) => number[],
  page: WorkingContext,
): WorkedLine[] {
  const rows = names
    .filter((name) => name !== 'drift' && effectsOn(name).length > 0)
    .flatMap((name) =>
      combined(symbolOf(name, page.display), effectsOn(name), page),
    );
  return lineOf(HOW_TO_COMBINE, TAUGHT_AT.isolated, rows);
}
