import { apply, square, sum, type Name } from '../algebra/expression.ts';
import { axesOf, isLone, type Situation } from '../situation.ts';
import { formula, relation, resolved, type Relation } from './relation.ts';

/** From a given direction to components. */
export function resolving(situation: Situation, vector: Name): Relation[] {
  if (!(`${vector}.angle` in situation.given)) return [];
  return axesOf(situation).map((axis) =>
    formula('resolve', `${vector}.${axis}`, resolved(vector, axis)),
  );
}

/** Whether bodies stick in the plane, and leave at a given speed in a direction that is not given. */
export function leavesAtGivenSpeed(situation: Situation): boolean {
  const { stick, rail, given } = situation;
  return (
    Boolean(stick && !rail) &&
    !isLone(situation) &&
    'v2.size' in given &&
    !('v2.angle' in given)
  );
}

/** Between components and a size and direction, where the direction is not given. */
export function combining(situation: Situation, vector: Name): Relation[] {
  const { inPlane, given } = situation;
  if (!inPlane || `${vector}.angle` in given) return [];
  const [x, y] = [`${vector}.x`, `${vector}.y`];
  const angle = formula(
    'magnitude',
    `${vector}.angle`,
    apply('direction', x, y),
  );
  // The size of the total momentum then says the same, with fewer unknowns.
  if (vector === 'v2' && leavesAtGivenSpeed(situation)) return [angle];
  return [
    relation('magnitude', square(`${vector}.size`), sum(square(x), square(y))),
    angle,
  ];
}
