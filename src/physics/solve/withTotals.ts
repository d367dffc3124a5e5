import { reducedMass } from '../normalRule.ts';
import { add, dot, scale, type Vec } from '../vec.ts';
import { pairOutcomeOf, type PairOutcome } from './pair.ts';
import type { Problem, Velocities } from './problem.ts';

/** An outcome of a practice problem, with its totals before and after. */
export interface OutcomeWithTotals extends PairOutcome {
  /** A ball that cannot be moved counts towards neither total. */
  momentum: { before: Vec; after: Vec };
  energy: { before: number; after: number };
  /** Negative if energy is gained. */
  energyLost: number;
}

export function withTotals(
  { mass, before }: Problem,
  after: Velocities,
): OutcomeWithTotals {
  const balls = (['a', 'b'] as const).filter((ball) => mass[ball] < Infinity);
  const momentumOf = (velocities: Velocities): Vec =>
    balls.map((ball) => scale(velocities[ball], mass[ball])).reduce(add);
  const energyOf = (velocities: Velocities): number =>
    balls
      .map((ball) => (mass[ball] * dot(velocities[ball], velocities[ball])) / 2)
      .reduce((a, b) => a + b);
  const meeting = pairOutcomeOf(before, after);
  const { approach, parting } = meeting;
  return {
    ...meeting,
    momentum: { before: momentumOf(before), after: momentumOf(after) },
    energy: { before: energyOf(before), after: energyOf(after) },
    energyLost: (reducedMass(mass) * (approach ** 2 - parting ** 2)) / 2,
  };
}
