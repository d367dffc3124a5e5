import type { Ball } from '../../../src/physics/ball.ts';
import { dot } from '../../../src/physics/vec.ts';
import type { Hit } from '../../../src/physics/world/impacts.ts';
import type { Box } from '../../../src/physics/world/scene.ts';

/** Keeps what each addition rounds away, so the sum hides no drift of its own. */
export function totalEnergy(balls: readonly Ball[]): number {
  let sum = 0;
  let lost = 0;
  for (const { mass, velocity } of balls) {
    const term = (mass * dot(velocity, velocity)) / 2 + lost;
    const next = sum + term;
    lost = term - (next - sum);
    sum = next;
  }
  return sum;
}

/** Adds up hits. Give `record` to an engine as its `onHit`. */
export class HitMeter {
  private pairHits = 0;
  private wallImpulse = 0;

  readonly record = ({ b, impulse }: Hit): void => {
    if (b === 'wall') this.wallImpulse += impulse;
    else this.pairHits++;
  };

  /** The mean force on a unit length of wall. */
  pressure({ width, height }: Box, seconds: number): number {
    return this.wallImpulse / (2 * (width + height) * seconds);
  }

  /** How often one disc meets another, per second. */
  collisionRate(count: number, seconds: number): number {
    return (2 * this.pairHits) / (count * seconds);
  }
}

/**
 * The Kolmogorov–Smirnov distance: the widest gap between the share of the
 * values below some level and the share that theory expects.
 */
export function distanceFromDistribution(
  values: readonly number[],
  shareBelow: (value: number) => number,
): number {
  return Float64Array.from(values)
    .sort()
    .reduce((widest, value, rank) => {
      const gap = shareBelow(value) - rank / values.length;
      return Math.max(widest, gap, 1 / values.length - gap);
    }, 0);
}
