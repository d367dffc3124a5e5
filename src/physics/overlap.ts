import type { Ball } from './ball.ts';
import { separate } from './separate.ts';
import { ballsOf, type Setup } from './setup.ts';
import { along, fromDegrees, length, subtract } from './vec.ts';

/** A frame that catches the two balls overlapping, and the same frame mended. */
export function separationOf(
  setup: Setup,
): Record<'caught' | 'mended', [Ball, Ball]> {
  const [a, b] = ballsOf(setup);
  const position = along(b.position, fromDegrees(setup.angle), -setup.overlap);
  const caught: [Ball, Ball] = [a, { ...b, position }];
  return { caught, mended: separate(...caught) };
}

/** How far separating moves one of the balls. */
export function shiftOf(setup: Setup, index: 0 | 1): number {
  const { caught, mended } = separationOf(setup);
  return length(subtract(mended[index].position, caught[index].position));
}
