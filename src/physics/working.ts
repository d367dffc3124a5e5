import type { Ball } from './ball.ts';
import type { Parts } from './collide.ts';
import type { Encounter } from './encounter.ts';
import { ROUNDING } from './timeOfImpact.ts';
import { length, subtract, toDegrees, vec, type Vec } from './vec.ts';

// Values that a student meets on the way to the answer, and that `collide` does not need.

/** The origin from which a lesson measures positions. Touching balls are always above it and to its right. */
export const TABLE_ORIGIN = vec(-0.65, -0.5);

export function positionOnTable({ position }: Ball): Vec {
  return subtract(position, TABLE_ORIGIN);
}

/** The angle from the normal to a velocity, in degrees, with anticlockwise positive. */
export function angleFromNormal({ normalBefore, tangent }: Parts): number {
  return toDegrees(vec(normalBefore, tangent));
}

/** A third more than a ball's speed, and so more than any component of its velocity. */
export function beyondSpeed({ velocity }: Ball): number {
  return (4 / 3) * length(velocity);
}

/** What a velocity's x and y components each add to its normal component. Their sum is the dot product. */
export function normalProducts(velocity: Vec, normal: Vec): Vec {
  return vec(velocity.x * normal.x + 0, velocity.y * normal.y + 0);
}

/**
 * Putting the momentum line into the energy ellipse gives x² + bx + c = 0,
 * where x is A's velocity.
 */
export function crossingQuadratic({
  mass,
  before,
}: Encounter): Record<'b' | 'c', number> {
  const [p, k] = [before.momentum.total, before.energy.total];
  const total = mass.a + mass.b;
  const terms = [p ** 2, 2 * k * mass.b] as const;
  const difference =
    Math.abs(terms[0] - terms[1]) <= ROUNDING * terms[1]
      ? 0
      : terms[0] - terms[1];
  return { b: (-2 * p) / total, c: difference / (mass.a * total) };
}
