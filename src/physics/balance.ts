import { massShares, type Pair } from './normalRule.ts';

/** In metres: a rod with no mass, with A on one end and B on the other. */
export const ROD = 1;

/** A pivot has a width, so the rod balances anywhere this near to its middle. */
const HALF_PIVOT = 0.0051;

/** The distance from A to the centre of mass. */
export function balancePoint(mass: Pair): number {
  return ROD * massShares(mass).b;
}

/** The ball that goes down when the pivot is this far from A, unless the rod balances. */
export function fallingBall(mass: Pair, pivot: number): keyof Pair | undefined {
  const beyond = pivot - balancePoint(mass);
  if (Math.abs(beyond) <= HALF_PIVOT) return undefined;
  return beyond > 0 ? 'a' : 'b';
}
