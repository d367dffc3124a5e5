import { copyBall, inertia, type Ball } from '../ball.ts';
import { along } from '../vec.ts';
import type { Hit } from './impacts.ts';

/** The two balls as they came into a hit, given how they left it. */
export function undoHit(
  [a, b]: [Ball, Ball],
  { normal, impulse }: Hit,
): [Ball, Ball] {
  return [
    copyBall(a, { velocity: along(a.velocity, normal, impulse / inertia(a)) }),
    copyBall(b, { velocity: along(b.velocity, normal, -impulse / inertia(b)) }),
  ];
}
