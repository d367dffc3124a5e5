import type { Pair } from './normalRule.ts';

/** A conserved amount: each ball's part, and their sum. */
export interface Tally extends Pair {
  total: number;
}

/** A product in which zero beats Infinity: a wall at rest has no momentum. */
export function times(a: number, b: number): number {
  return a === 0 || b === 0 ? 0 : a * b;
}

function tally(a: number, b: number): Tally {
  return { a, b, total: a + b };
}

export function momentum(mass: Pair, velocity: Pair): Tally {
  return tally(times(mass.a, velocity.a), times(mass.b, velocity.b));
}

export function kineticEnergy(mass: Pair, speed: Pair): Tally {
  return tally(
    times(mass.a, speed.a ** 2) / 2,
    times(mass.b, speed.b ** 2) / 2,
  );
}
