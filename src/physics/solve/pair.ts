import type { Ball } from '../ball.ts';
import type { Pair } from '../normalRule.ts';
import { PLAIN_SETUP, type Setup } from '../setup.ts';
import {
  dot,
  length,
  ORIGIN,
  subtract,
  toDegrees,
  unit,
  type Vec,
} from '../vec.ts';
import type { Values } from './algebra/expression.ts';
import type { Velocities } from './problem.ts';
import { MOMENTS, velocitiesAt, type Situation } from './situation.ts';

/** A difference this small, beside its terms, is rounding. */
export const RELATIVE_TOLERANCE = 1e-9;

/** How two bodies meet and part. */
export interface PairOutcome {
  before: Velocities;
  after: Velocities;
  /** The line along which their relative velocity changes, from A to B. */
  normal: Vec;
  approach: number;
  parting: number;
  /** Only if they were approaching along the normal. */
  restitution?: number;
}

export function pairOutcomeOf(
  before: Velocities,
  after: Velocities,
): PairOutcome {
  const closing = subtract(before.a, before.b);
  const closingAfter = subtract(after.a, after.b);
  const normal = unit(subtract(closing, closingAfter), unit(closing));
  const approach = dot(closing, normal);
  const parting = -dot(closingAfter, normal) + 0;
  const ratio = parting / approach;
  const restitution =
    approach > RELATIVE_TOLERANCE * length(closing)
      ? ([0, 1].find((e) => Math.abs(ratio - e) < RELATIVE_TOLERANCE) ?? ratio)
      : undefined;
  return { before, after, normal, approach, parting, restitution };
}

/** Undefined unless there are two bodies, and all their velocities are known. */
export function pairIn(
  situation: Situation,
  values: Values,
): PairOutcome | undefined {
  const [before, after] = MOMENTS.map((when) => {
    const [a, b] = velocitiesAt(situation, values, when);
    return a && b && { a, b };
  });
  return before && after && situation.bodies.length === 2
    ? pairOutcomeOf(before, after)
    : undefined;
}

export function topSpeedOf({ before, after }: PairOutcome): number {
  return Math.max(...[before.a, before.b, after.a, after.b].map(length));
}

export function isUnchanged(pair: PairOutcome): boolean {
  return pair.approach + pair.parting <= RELATIVE_TOLERANCE * topSpeedOf(pair);
}

/** Two balls that touch along this normal. Their radius does not affect the outcome. */
export function touching(
  mass: Pair,
  before: Velocities,
  normal: Vec,
): [Ball, Ball] {
  return [
    { position: ORIGIN, velocity: before.a, mass: mass.a, radius: 0.5 },
    { position: normal, velocity: before.b, mass: mass.b, radius: 0.5 },
  ];
}

/** The same collision between the lessons' two balls, if smooth balls can have it. */
export function replayOf(
  situation: Situation,
  values: Values,
): { setup: Setup; balls: [Ball, Ball] } | undefined {
  const pair = pairIn(situation, values);
  const { ma, mb = situation.wall ? Infinity : undefined, drift } = values;
  if (!pair || !ma || !mb || drift || situation.rail) return undefined;
  const { before, normal, restitution = -1 } = pair;
  if (restitution < 0 || restitution > 1) return undefined;
  return {
    balls: touching({ a: ma, b: mb }, before, normal),
    setup: {
      ...PLAIN_SETUP,
      massA: ma,
      massB: mb,
      vAx: before.a.x,
      vAy: before.a.y,
      vBx: before.b.x,
      vBy: before.b.y,
      angle: toDegrees(normal),
      restitution,
    },
  };
}
