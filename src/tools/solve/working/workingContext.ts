import { sentences } from '../../../formats/sentences.ts';
import {
  evaluate,
  namesIn,
  type Expression,
  type Name,
  type Values,
} from '../../../physics/solve/algebra/expression.ts';
import type { Step } from '../../../physics/solve/derive.ts';
import type { Stated } from '../../../physics/solve/nextMove.ts';
import type { Display } from '../quantities.ts';
import { LAWS, OBJECTIONS, TAUGHT_AT } from './laws.ts';
import { withNumbers, type Rounding } from './rounding.ts';
import { withUnitTex } from './tex.ts';

/** What every line of one working is written with. */
export interface WorkingContext {
  display: Display;
  rounding: Rounding;
  /** The words for a relation, which depend on the problem and on what was said before. */
  introduce: (relation: Stated) => string;
}

export const lessonOn = ({ law }: Stated): string => TAUGHT_AT[LAWS[law][1]];

/** A formula with numbers that give this value on a calculator. */
export function numbersFor(
  name: Name,
  formula: Expression,
  values: Values,
  { rounding }: WorkingContext,
): Expression {
  const value = evaluate(formula, values);
  const figures = rounding.figuresFor(namesIn(formula), (count) => {
    const numbers = withNumbers(formula, values, count);
    const calculated = evaluate(numbers, {});
    if (!Number.isFinite(value)) return calculated === value;
    return value === 0
      ? rounding.isZero(numbers)
      : rounding.agrees(name, calculated, value);
  });
  return withNumbers(formula, values, figures);
}

/** The roots that are answers, or all of them if none is. */
export function keptRoots({ roots, objections }: Step): number[] {
  const kept = roots.filter((_, index) => !objections[index]);
  return kept.length > 0 ? kept : roots;
}

export function resultTex(
  name: Name,
  roots: number[],
  { rounding, display }: WorkingContext,
): string {
  const numbers = roots.map((root) =>
    withUnitTex(name, rounding.resultTex(name, root), display),
  );
  return numbers.join(' \\text{ or } ');
}

export const BOTH_ROOTS = 'Both roots are possible.';

export function aboutRoots({ roots, objections }: Step): string {
  if (roots.length === 0) return OBJECTIONS['no-root'];
  const reasons = [...new Set(objections)].map((one) => one && OBJECTIONS[one]);
  return sentences(...reasons) || (roots.length > 1 ? BOTH_ROOTS : '');
}
