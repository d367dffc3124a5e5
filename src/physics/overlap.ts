import type { Ball } from './ball.ts';
import { massShares, type Pair } from './normalRule.ts';
import { separate } from './separate.ts';
import { ballsOf, type Setup } from './setup.ts';
import { along, fromDegrees, length, subtract } from './vec.ts';

/** The two balls as they overlap in a frame, and after they are moved apart. */
export function separationOf(
  setup: Setup,
): Record<'caught' | 'separated', [Ball, Ball]> {
  const [a, b] = ballsOf(setup);
  const position = along(b.position, fromDegrees(setup.angle), -setup.overlap);
  const caught: [Ball, Ball] = [a, { ...b, position }];
  return { caught, separated: separate(...caught) };
}

/** How far separating moves one of the balls. */
export function shiftOf(setup: Setup, index: 0 | 1): number {
  const { caught, separated } = separationOf(setup);
  return length(subtract(separated[index].position, caught[index].position));
}

/** Each ball's share of a push that separates them: the other's share of the mass. */
export function sharesOfPush(mass: Pair): Pair {
  const { a, b } = massShares(mass);
  return { a: b, b: a };
}
