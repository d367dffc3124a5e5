import { vec } from '../vec.ts';

/** A sloping table with three walls. The bottom is open. */
export const TABLE = {
  width: 2,
  height: 1.5,
  gravity: vec(0, -2),
  launcher: vec(0.2, 0.16),
  ball: { mass: 0.1, radius: 0.055 },
  bumperRadius: 0.15,
  goal: { centre: vec(1.76, 1.24), radius: 0.11 },
  longestRun: 6,
  points: { bumper: 100, goal: 1000 },
};

export const BUMPERS = [
  { x: 'bumper1x', y: 'bumper1y' },
  { x: 'bumper2x', y: 'bumper2y' },
  { x: 'bumper3x', y: 'bumper3y' },
] as const;

/** The width of the zone in which the ball touches a bumper. */
export const BUMPER_SPAN = 2 * (TABLE.bumperRadius + TABLE.ball.radius);
