import { copyBall, inertia, type Ball } from '../ball.ts';
import { along, type Vec } from '../vec.ts';

/** Two balls after A gives B this momentum along the normal. Its negative undoes a hit. */
export function afterImpulse(
  [a, b]: [Ball, Ball],
  normal: Vec,
  impulse: number,
): [Ball, Ball] {
  return [
    copyBall(a, { velocity: along(a.velocity, normal, -impulse / inertia(a)) }),
    copyBall(b, { velocity: along(b.velocity, normal, impulse / inertia(b)) }),
  ];
}
