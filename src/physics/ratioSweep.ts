import type { Encounter } from './encounter.ts';
import { outcomeAtRatio } from './massRatio.ts';
import type { Pair } from './normalRule.ts';

/** What an encounter has that does not depend on its masses. */
interface Approach {
  hit: boolean;
  before: { velocity: Pair };
  setup: { restitution: number };
}

/** How these same velocities would end up, were the mass ratio another. */
export function afterAtRatio(
  { hit, before, setup }: Approach,
  ratio: number,
): Pair {
  return hit
    ? outcomeAtRatio(ratio, before.velocity, setup.restitution)
    : before.velocity;
}

/** The ball that nothing can move, at mass ratio 0 or ∞. */
export function wallOf({ mass }: Encounter): keyof Pair | undefined {
  if (mass.b === 0 || mass.a === Infinity) return 'a';
  return mass.b === Infinity ? 'b' : undefined;
}

/** B's mass over A's. */
export function massRatioOf({ mass }: Encounter): number {
  return mass.b / mass.a;
}

/** A ratio part of the way between two others, such that the outcome moves at an even pace. */
export function ratioBetween(from: number, to: number, part: number): number {
  if (part >= 1) return to;
  const [start, end] = [from, to].map((ratio) => 1 / (1 + ratio)) as [
    number,
    number,
  ];
  return 1 / (start + part * (end - start)) - 1;
}
