import type { Encounter } from './encounter.ts';
import { dot, length, quarterTurn, subtract, unit, vec } from './vec.ts';

/** Where the pocket is, from the place where an aimed A sets off. */
export const POCKET = { centre: vec(1.85, 0.78), radius: 0.29 };

/** How far to the side of the pocket's middle B passes, or B's distance if it heads away. */
export function pocketMiss({ collision }: Encounter): number {
  const { position, velocity } = collision.after[1];
  const toPocket = subtract(POCKET.centre, position);
  if (dot(toPocket, velocity) <= 0) return length(toPocket);
  return Math.abs(dot(toPocket, quarterTurn(unit(velocity))));
}
