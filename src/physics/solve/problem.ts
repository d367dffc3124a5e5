import type { Pair } from '../normalRule.ts';
import { fromDegrees, subtract, unit, type Vec } from '../vec.ts';

/** A velocity for each ball. */
export type Velocities = Record<keyof Pair, Vec>;

/** What is known of the outcome. Angles are in degrees from +x. */
export type Known =
  /** Without a normal, the hit is head-on. */
  | { kind: 'restitution'; restitution: number; normal?: number }
  | { kind: 'stick' }
  | { kind: 'velocity'; ball: keyof Pair; velocity: Vec }
  /** The collision is elastic. */
  | { kind: 'direction'; ball: keyof Pair; degrees: number };

/** A practice problem: two balls, with all known of them before the collision. */
export interface Problem {
  /** B's may be Infinity, for a wall or a bat, if the restitution is known. */
  mass: Pair;
  before: Velocities;
  known: Known;
  /** Whether it is posed in the plane, or on a line. */
  inPlane: boolean;
}

export function otherThan(ball: keyof Pair): keyof Pair {
  return ball === 'a' ? 'b' : 'a';
}

/** `own` for this ball, and `others` for the other. */
export function velocitiesWith(
  ball: keyof Pair,
  own: Vec,
  others: Vec,
): Velocities {
  return ball === 'a' ? { a: own, b: others } : { a: others, b: own };
}

/** From A to B as they touch: as given, or else head-on. */
export function contactNormal({ known, before }: Problem): Vec {
  return known.kind === 'restitution' && known.normal !== undefined
    ? fromDegrees(known.normal)
    : unit(subtract(before.a, before.b));
}
