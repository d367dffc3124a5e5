import type { Encounter } from '../../../../physics/encounter.ts';
import type { Pair } from '../../../../physics/normalRule.ts';
import { vec, type Vec } from '../../../../physics/vec.ts';
import type { Frame, Size } from '../../../plot/view.ts';
import type { TwoBallEditor } from '../twoBallProps.ts';
import type { Body } from './bodies.ts';

// The world is the plot's own pixels, with y up from its bottom left corner.

export const BOTH = ['before', 'after'] as const;

export type When = (typeof BOTH)[number];

/** What the arrows show. */
export type Carried = 'velocity' | 'momentum';

export interface MomentScene {
  encounter: Encounter;
  /** Before the question's answer changed the masses. */
  former: Encounter;
  frame: Frame;
  bodies: Record<keyof Pair, Body>;
  /** Where each body stands. */
  across: Pair;
  /** The radius of a ball of this mass. */
  radiusOf: (mass: number) => number;
  carried: Carried;
  /** Pixels of arrow for each unit. */
  arrowScale: number;
  /** Whether the arrows after are drawn. */
  isKnown: boolean;
  editor?: TwoBallEditor;
}

/** The pixels that an arrow keeps from the edge. */
const EDGE = 18;
/** The least room beside a body, as a part of the width, for the words on its arrow. */
const LEAST_ROOM = 0.16;

export function isSmall({ width, height }: Size): boolean {
  return width < 620 || height < 260;
}

export function largestRadius({ width, height }: Size): number {
  return Math.min(0.08 * width, 0.14 * height);
}

export function centreOf(
  { frame, across }: MomentScene,
  when: When,
  side: keyof Pair,
): Vec {
  return vec(across[side], (when === 'before' ? 0.745 : 0.255) * frame.height);
}

/** An arrow starts on the side of its body towards which it points. */
export function tailOf(
  scene: MomentScene,
  when: When,
  side: keyof Pair,
  value: number,
): Vec {
  const { x, y } = centreOf(scene, when, side);
  return vec(x + (value < 0 ? -1 : 1) * scene.bodies[side].reach, y);
}

/** Where two bodies that reach so far stand, for each of these pairs of arrows to fit at the largest scale. */
export function layOut(
  { width }: Size,
  reach: Pair,
  /** The pixels between two arrows that point at each other. */
  clear: number,
  pairs: readonly Pair[],
): Pair & { arrowScale: number } {
  const longest = (lengthOf: (pair: Pair) => number): number =>
    Math.max(0, ...pairs.map(lengthOf).filter(Number.isFinite));
  const left = longest(({ a }) => -a);
  const between = longest(({ a, b }) => Math.max(0, a) + Math.max(0, -b));
  const right = longest(({ b }) => b);
  const room = width - clear - 2 * (EDGE + reach.a + reach.b);
  const least = LEAST_ROOM * width;
  // Each end takes either its arrow's length or the least room, whichever is more.
  const arrowScale = Math.min(
    room / (left + between + right || 1),
    (room - least) / (between + Math.max(left, right)),
    (room - 2 * least) / between,
  );
  return {
    arrowScale,
    a: EDGE + Math.max(least, left * arrowScale) + reach.a,
    b: width - EDGE - Math.max(least, right * arrowScale) - reach.b,
  };
}
