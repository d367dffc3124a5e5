import type { Ball } from './ball.ts';
import { checkBall } from './check.ts';
import { dot, length, quarterTurn, subtract, unit } from './vec.ts';

/**
 * Seconds until two coasting balls hit: 0 if they already touch or overlap and
 * are approaching, Infinity if they never hit. A pure graze is no hit.
 */
export function timeOfImpact(a: Ball, b: Ball): number {
  checkBall(a, 'a');
  checkBall(b, 'b');
  return timeOfImpactUnchecked(a, b);
}

export function timeOfImpactUnchecked(a: Ball, b: Ball): number {
  const closing = subtract(a.velocity, b.velocity);
  const speed = length(closing);
  if (speed === 0 || (a.fixed && b.fixed)) return Infinity;

  const between = subtract(b.position, a.position);
  const distance = length(between);
  if (distance === 0) return 0;

  // Seen from B, A travels a straight line: B lies so far ahead and aside.
  const heading = unit(closing);
  const ahead = dot(between, heading);
  const aside = Math.abs(dot(between, quarterTurn(heading)));
  const reach = a.radius + b.radius;
  if (ahead <= 0) return Infinity;
  if (distance <= reach) return 0;
  if (aside >= reach) return Infinity;

  // This is ahead − halfChord, in a form that neither cancels nor overflows.
  const halfChord = Math.sqrt(reach - aside) * Math.sqrt(reach + aside);
  const travel =
    (distance - reach) * ((distance + reach) / (ahead + halfChord));
  return travel / speed;
}

/** Seconds until the centres are nearest; 0 if they will never be nearer. */
export function timeOfClosestApproach(a: Ball, b: Ball): number {
  const closing = subtract(a.velocity, b.velocity);
  const speed = length(closing);
  if (speed === 0) return 0;
  const ahead = dot(subtract(b.position, a.position), unit(closing));
  return Math.max(0, ahead / speed);
}
