import {
  evaluate,
  isKnown,
  minus,
  sizeOfTerms,
  type Name,
  type Values,
} from './algebra/expression.ts';
import { derive, type Derivation } from './derive.ts';
import { stated } from './nextMove.ts';
import { overswing } from './relations/motion.ts';
import type { Relation } from './relations/relation.ts';
import { relationsOf } from './relations/relations.ts';
import { summaryRelations } from './relations/summary.ts';
import type { Situation } from './situation.ts';

/** An experiment in a school lab that agrees to within this share has done well. */
export const LAB_TOLERANCE = 0.05;

/** The difference between a relation's sides, as a share of the size of their terms. */
export function mismatchOf(relation: Relation, values: Values): number {
  const { left, right } = stated(relation, values);
  const size = Math.max(sizeOfTerms(left, values), sizeOfTerms(right, values));
  return Math.abs(evaluate(minus(left, right), values)) / size || 0;
}

export function canBeChecked(
  { left, right, oneWay }: Relation,
  values: Values,
): boolean {
  return !oneWay && isKnown(left, values) && isKnown(right, values);
}

export interface Outcome extends Derivation {
  relations: Relation[];
}

/** With all else that follows from the masses and velocities. */
function completed(
  situation: Situation,
  summary: Relation[],
  derivation: Derivation,
): Derivation {
  const [rest] = derive(summary, derivation.values, {
    nonZero: () => false,
    near: {},
  }) as [Derivation];
  const values = { ...rest.values };
  const steps = [...derivation.steps, ...rest.steps];
  if (!overswing(situation, values)) return { ...derivation, values, steps };
  delete values.swing;
  return {
    ...derivation,
    values,
    steps: steps.filter(({ name }) => name !== 'swing'),
  };
}

/** Each way in which the relations can be met, or only the one that is `near` some values. */
export function outcomesOf(
  situation: Situation,
  { leftOut = [], near }: { leftOut?: readonly Relation[]; near?: Values } = {},
): Outcome[] {
  const { given } = situation;
  const keys = leftOut.map((relation) => JSON.stringify(relation));
  const relations = relationsOf(situation).filter(
    (relation) => keys.length === 0 || !keys.includes(JSON.stringify(relation)),
  );
  const summary = summaryRelations(situation);
  const nonZero = (name: Name): boolean =>
    /^(m[abc]?|t)$/.test(name) ||
    (name.endsWith('.size') && name.replace('size', 'angle') in given);
  return derive(relations, given, { nonZero, near }).map((derivation) => ({
    ...completed(situation, summary, derivation),
    relations,
  }));
}
