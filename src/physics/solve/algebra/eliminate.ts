import {
  mapLeaves,
  quotient,
  type Expression,
  type Name,
} from './expression.ts';
import {
  asExpression,
  byPowersOf,
  degreeOf,
  plus,
  scaled,
  substitute,
  unknownsIn,
  type Polynomial,
} from './polynomial.ts';
import type { Equation } from './rearrange.ts';

/** One of several simultaneous equations. */
export interface Row<Source> extends Equation {
  source: Source;
  /** The left side minus the right. */
  polynomial: Polynomial;
}

/** An equation, with the earlier substitutions made, and what it gives for one unknown. */
export interface Substitution<Source> extends Row<Source> {
  name: Name;
  formula: Expression;
  /** A multiple of this equation was first subtracted, to cancel the squares. */
  subtracted?: Row<Source>;
}

export interface Elimination<Source> {
  substitutions: Substitution<Source>[];
  /** The equation that is left, with one unknown. */
  last: Row<Source>;
  name: Name;
  /** Of its powers, from 0 up to at most 2. */
  coefficients: number[];
}

interface Pivot<Source> {
  row: Row<Source>;
  subtracted?: Row<Source>;
  name: Name;
  top: Polynomial;
  bottom: Polynomial;
}

function pivotsIn<Source>(
  row: Row<Source>,
  polynomial = row.polynomial,
): Pivot<Source>[] {
  return unknownsIn(polynomial).flatMap((name) => {
    const [rest = [], bottom = [], higher] = byPowersOf(name, polynomial);
    return higher ? [] : { row, name, top: scaled(rest, -1), bottom };
  });
}

/** Two circles cross on a straight line, which is the difference of their equations. */
function pivotsByDifference<Source>(rows: Row<Source>[]): Pivot<Source>[] {
  const [row, subtracted] = rows;
  const [first] = row?.polynomial ?? [];
  const like = subtracted?.polynomial.find(
    ({ names }) => names.join() === first?.names.join(),
  );
  if (!row || !subtracted || !first || !like) return [];
  const difference = plus(
    row.polynomial,
    scaled(subtracted.polynomial, -first.coefficient / like.coefficient),
  );
  return pivotsIn(row, difference).map((pivot) => ({ ...pivot, subtracted }));
}

/** In the order in which a person would get rid of them: the simplest formula first, and not a speed. */
function pivotsOf<Source>(rows: Row<Source>[]): Pivot<Source>[] {
  const effort = ({ row, name, bottom }: Pivot<Source>): number =>
    1000 * degreeOf(bottom) +
    100 * degreeOf(row.polynomial) +
    10 *
      rows.filter((row) => unknownsIn(row.polynomial).includes(name)).length +
    (name.endsWith('.size') ? 5 : 0) +
    (Math.abs(bottom[0]!.coefficient) === 1 ? 0 : 1);
  const plain = rows.flatMap((row) => pivotsIn(row));
  return (plain.length > 0 ? plain : pivotsByDifference(rows)).sort(
    (a, b) => effort(a) - effort(b) || (a.name < b.name ? 1 : -1),
  );
}

/** The orders of substitution are too many to try for more equations than this. */
const MOST_REORDERED = 3;

/**
 * Solves by substitution, down to one linear or quadratic equation. Undefined
 * if the equations are not independent, or lead to a higher degree.
 */
export function eliminate<Source>(
  rows: Row<Source>[],
  substitutions: Substitution<Source>[] = [],
): Elimination<Source> | undefined {
  if (rows.length === 1) return finish(rows[0]!, substitutions);
  const pivots = pivotsOf(rows);
  // A formula with an unknown divisor can raise the degree, where another order does not.
  const reorders =
    rows.length <= MOST_REORDERED && degreeOf(pivots[0]?.bottom ?? []) > 0;
  for (const pivot of reorders ? pivots : pivots.slice(0, 1)) {
    const elimination = eliminateBy(pivot, rows, substitutions);
    if (elimination) return elimination;
  }
  return undefined;
}

function eliminateBy<Source>(
  pivot: Pivot<Source>,
  rows: Row<Source>[],
  substitutions: Substitution<Source>[],
): Elimination<Source> | undefined {
  const { row, name, subtracted } = pivot;
  const by = 1 / pivot.bottom[0]!.coefficient;
  const [top, bottom] = [scaled(pivot.top, by), scaled(pivot.bottom, by)];
  const formula =
    degreeOf(bottom) === 0
      ? asExpression(top)
      : quotient(asExpression(top), asExpression(bottom));
  const put = (side: Expression): Expression =>
    mapLeaves(side, (leaf) => (leaf === name ? formula : leaf));
  return eliminate(
    rows
      .filter((other) => other !== row)
      .map(({ source, left, right, polynomial }) => ({
        source,
        left: put(left),
        right: put(right),
        polynomial: substitute(polynomial, name, top, bottom),
      })),
    [...substitutions, { ...row, name, formula, subtracted }],
  );
}

function finish<Source>(
  last: Row<Source>,
  substitutions: Substitution<Source>[],
): Elimination<Source> | undefined {
  const [name, another] = unknownsIn(last.polynomial);
  if (!name || another) return undefined;
  const sign = Math.sign(last.polynomial[0]!.coefficient);
  const coefficients = byPowersOf(name, last.polynomial).map(
    ([term]) => sign * (term?.coefficient ?? 0) + 0,
  );
  // Multiplying through by a divisor can bring in a factor of the unknown.
  while (coefficients.length > 3 && coefficients[0] === 0) coefficients.shift();
  return coefficients.length > 3
    ? undefined
    : { substitutions, last, name, coefficients };
}
