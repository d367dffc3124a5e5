import { along, length, subtract, unit, type Vec } from './vec.ts';

/** A smooth disc that does not spin. SI units, y up. */
export interface Ball {
  position: Vec;
  velocity: Vec;
  mass: number;
  radius: number;
  /** No collision changes a fixed ball's velocity, whatever its mass. */
  fixed?: boolean;
}

/** The mass that a collision feels. */
export function inertia(ball: Ball): number {
  return ball.fixed ? Infinity : ball.mass;
}

/** A copy that shares no vector with the original. */
export function copyBall(
  ball: Ball,
  { position = ball.position, velocity = ball.velocity }: Partial<Ball> = {},
): Ball {
  return { ...ball, position: { ...position }, velocity: { ...velocity } };
}

export function coast(ball: Ball, seconds: number): Ball {
  return { ...ball, position: along(ball.position, ball.velocity, seconds) };
}

/** How far into each other they reach; negative if there is a gap. */
export function overlapOf(a: Ball, b: Ball): number {
  return a.radius + b.radius - length(subtract(b.position, a.position));
}

/** From A's centre to B's. If they coincide: the way A moves past B, or +x. */
export function normalBetween(a: Ball, b: Ball): Vec {
  return unit(
    subtract(b.position, a.position),
    unit(subtract(a.velocity, b.velocity)),
  );
}
