import type { Encounter } from './encounter.ts';
import { outcomeAtRatio } from './massRatio.ts';
import type { Pair } from './normalRule.ts';

/** How these same velocities would end up, were the mass ratio another. */
export function afterAtRatio({ hit, before }: Encounter, ratio: number): Pair {
  return hit ? outcomeAtRatio(ratio, before.velocity) : before.velocity;
}

/** The ball that nothing can move, at mass ratio 0 or ∞. */
export function wallOf({ mass }: Encounter): keyof Pair | undefined {
  if (mass.b === 0) return 'a';
  return mass.b === Infinity ? 'b' : undefined;
}
