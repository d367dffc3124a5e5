import { copyBall, type Ball } from './ball.ts';
import type { Encounter } from './encounter.ts';
import { bounce, type Pair } from './normalRule.ts';
import { vec, type Vec } from './vec.ts';

/** The track's rule misapplied to whole vectors. It keeps both totals, and is wrong. */
export function shortcutVelocities(
  mass: Pair,
  a: Vec,
  b: Vec,
): Record<keyof Pair, Vec> {
  const x = bounce(mass, { a: a.x, b: b.x });
  const y = bounce(mass, { a: a.y, b: b.y });
  return { a: vec(x.a, y.a), b: vec(x.b, y.b) };
}

/** The balls as that shortcut would leave them. */
export function shortcutOf({
  mass,
  balls: [a, b],
  hit,
}: Encounter): [Ball, Ball] {
  if (!hit) return [a, b];
  const after = shortcutVelocities(mass, a.velocity, b.velocity);
  return [
    copyBall(a, { velocity: after.a }),
    copyBall(b, { velocity: after.b }),
  ];
}
