import { eliminate, type Elimination, type Row } from './algebra/eliminate.ts';
import {
  cancellationIn,
  chooseForms,
  evaluate,
  isA,
  isKnown,
  minus,
  partsOf,
  withoutIdleUnknowns,
  type Expression,
  type Name,
  type Values,
} from './algebra/expression.ts';
import { expand, rootsOf, unknownsIn } from './algebra/polynomial.ts';
import { namesInEquation, rearrange } from './algebra/rearrange.ts';
import type { Relation } from './relations/relation.ts';

/** A relation, and the form that it takes with what is known so far. */
export interface Stated extends Relation {
  original: Relation;
}

/** One relation, rearranged for its one unknown. */
export interface ByFormula {
  relation: Stated;
  formula: Expression;
}

/** One way to find one more quantity. */
export interface Move {
  name: Name;
  by: ByFormula | Elimination<Stated>;
  /** None, one or two. */
  roots: number[];
  nearMiss?: NearMiss;
}

/** Where a square root has a negative number under it, as rounded data can cause. */
interface NearMiss {
  /** The root if that number were zero. */
  value: number;
  /** How far below zero it is. */
  gap: number;
}

/** Quantities that have no sign. */
const UNSIGNED =
  /^(m[abc]?|t2?|k|ha|hb?2|s[ab]|d|l|x|mu|slide|released)$|\.size$/;

export const isUnsigned = (name: Name): boolean => UNSIGNED.test(name);

export function stated(original: Relation, values: Values): Stated {
  return {
    ...original,
    original,
    left: chooseForms(original.left, values),
    right: chooseForms(original.right, values),
  };
}

export function relationsIn({ by }: Move): Stated[] {
  if ('relation' in by) return [by.relation];
  return [...by.substitutions, by.last].map(({ source }) => source);
}

function byFormula(original: Relation, values: Values): Move | undefined {
  if (original.oneWay && !isKnown(original.right, values)) return undefined;
  const relation = stated(original, values);
  const [left, right] = [relation.left, relation.right].map((side) =>
    withoutIdleUnknowns(side, values),
  ) as [Expression, Expression];
  const [name, another] = namesInEquation({ left, right }).filter(
    (name) => !isKnown(name, values),
  );
  const rearranged = name && !another && rearrange({ left, right }, name);
  if (!rearranged) return undefined;

  const value = evaluate(rearranged.formula, values);
  if (Number.isNaN(value)) return undefined;
  const eitherSign = rearranged.eitherSign && !isUnsigned(name) && value !== 0;
  const roots = eitherSign ? [value, -value] : [value];
  const { formula } = rearranged;
  const by = { relation, formula };
  if (Number.isFinite(value)) return { name, by, roots };
  const gap = isA('root', formula)
    ? -evaluate(partsOf('root', formula)[0]!, values)
    : 0;
  return { name, by, roots: [], nearMiss: nearMissAt(0, gap) };
}

function nearMissAt(value: number, gap: number): NearMiss | undefined {
  return gap > 0 && gap < Infinity ? { value, gap } : undefined;
}

function moveBy(by: Elimination<Stated>): Move {
  const { name, coefficients } = by;
  const [c = 0, b = 0, a = 0] = coefficients;
  const roots = rootsOf(coefficients);
  const gap = roots.length === 0 ? 4 * a * c - b * b : 0;
  return { name, by, roots, nearMiss: nearMissAt(0 - b / (2 * a), gap) };
}

/** The first formula, unless it loses digits that another for the same name keeps. */
function mostAccurate(first: Move, others: Relation[], values: Values): Move {
  const loss = ({ by }: Move): number =>
    cancellationIn((by as ByFormula).formula, values);
  if (loss(first) < 1000) return first;
  const better = others
    .map((relation) => byFormula(relation, values))
    .find(
      (move) =>
        move?.name === first.name &&
        move.roots.length === 1 &&
        10 * loss(move) < loss(first),
    );
  return better ?? first;
}

const MOST_SIMULTANEOUS = 6;

interface Candidate extends Row<Stated> {
  unknowns: Name[];
}

/** An equation with an unknown that is in no other cannot help to solve the others. */
function coupled(rows: Candidate[]): Candidate[] {
  const kept = rows.filter(
    (row) =>
      row.unknowns.length === 1 ||
      row.unknowns.every((name) =>
        rows.some((other) => other !== row && other.unknowns.includes(name)),
      ),
  );
  return kept.length < rows.length ? coupled(kept) : kept;
}

/** Every set of `count` rows that has exactly so many unknowns. */
function* squareSystems(
  rows: Candidate[],
  count: number,
  chosen: Candidate[] = [],
): Generator<Candidate[]> {
  const { size } = new Set(chosen.flatMap(({ unknowns }) => unknowns));
  if (size > count) return;
  if (chosen.length === count) {
    if (size === count) yield chosen;
    return;
  }
  for (const [index, row] of rows.entries())
    yield* squareSystems(rows.slice(index + 1), count, [...chosen, row]);
}

function* byElimination(
  relations: Relation[],
  values: Values,
): Generator<Move> {
  const candidates = relations.flatMap((original) => {
    if (original.oneWay) return [];
    const source = stated(original, values);
    const { left, right } = source;
    const polynomial = expand(minus(left, right), values) ?? [];
    const unknowns = unknownsIn(polynomial);
    return unknowns.length > 0
      ? { source, left, right, polynomial, unknowns }
      : [];
  });
  const rows = coupled(candidates);
  for (let count = 1; count <= MOST_SIMULTANEOUS; count++)
    for (const system of squareSystems(rows, count)) {
      const by = eliminate(system);
      if (by) yield moveBy(by);
    }
}

/**
 * The simplest way on: a relation with one unknown, or else the fewest that
 * together have as many unknowns as equations. A move without a root is
 * returned only if there is no other.
 */
export function nextMove(
  relations: Relation[],
  values: Values,
): Move | undefined {
  let twoSigns: Move | undefined;
  let impossible: Move | undefined;
  for (const relation of relations) {
    const move = byFormula(relation, values);
    if (move?.roots.length === 1) return mostAccurate(move, relations, values);
    if (move?.roots.length === 2) twoSigns ??= move;
    else if (!relation.oneWay) impossible ??= move;
  }
  for (const move of byElimination(relations, values)) {
    const isSimpler = move.roots.length === 1 && relationsIn(move).length === 1;
    if (twoSigns && !isSimpler) break;
    if (move.roots.length > 0) return move;
    impossible ??= move;
  }
  return twoSigns ?? impossible;
}
