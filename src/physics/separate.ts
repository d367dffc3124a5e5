import { copyBall, inertia, normalBetween, type Ball } from './ball.ts';
import { checkBall } from './check.ts';
import { massShares } from './normalRule.ts';
import { along, length, subtract } from './vec.ts';

/**
 * Moves overlapping balls apart along the normal until they just touch.
 * The lighter one moves more, and a fixed one not at all.
 */
export function separate(a: Ball, b: Ball): [Ball, Ball] {
  checkBall(a, 'a');
  checkBall(b, 'b');
  const distance = length(subtract(b.position, a.position));
  const overlap = Math.max(0, a.radius + b.radius - distance);
  const normal = normalBetween(a, b);
  const share = massShares({ a: inertia(a), b: inertia(b) });
  return [
    copyBall(a, { position: along(a.position, normal, -overlap * share.b) }),
    copyBall(b, { position: along(b.position, normal, overlap * share.a) }),
  ];
}
