import { coast, inertia, normalBetween, type Ball } from './ball.ts';
import { massShares, type Pair } from './normalRule.ts';
import { ROUNDING, timeOfTouch } from './timeOfImpact.ts';
import {
  along,
  dot,
  fromDegrees,
  length,
  ORIGIN,
  scale,
  subtract,
  toDegrees,
  vec,
  type Vec,
} from './vec.ts';

/** Two balls on their way to a collision. */
export interface Setup {
  massA: number;
  /** May be 0 or Infinity, for the limits of the mass ratio. */
  massB: number;
  vAx: number;
  vAy: number;
  vBx: number;
  vBy: number;
  /** The direction from A's centre to B's, in degrees. */
  angle: number;
  /** The space between the balls; 0 when they are frozen at contact. */
  gap: number;
  restitution: number;
  /** How far into each other a frame catches the balls. */
  overlap: number;
}

/** Two touching balls of 1 kg, at rest. */
export const PLAIN_SETUP: Setup = {
  massA: 1,
  massB: 1,
  vAx: 0,
  vAy: 0,
  vBx: 0,
  vBy: 0,
  angle: 0,
  gap: 0,
  restitution: 1,
  overlap: 0,
};

/** The sum of the radii. It is constant, so masses never move the contact. */
export const REACH = 0.5;

/** How far the faster ball travels on its way in, in metres. */
export const RUN_UP = 1.1;

/** Two radii that add up to one. They only hint at the masses, so that neither ball can shrink from sight. */
export function radiiOf(mass: Pair): Pair {
  const share = massShares(mass);
  return { a: 0.32 + 0.36 * share.a, b: 0.32 + 0.36 * share.b };
}

/** In metres: the radius of a ball that has all of the mass. */
export const LARGEST_BALL_RADIUS = REACH * radiiOf({ a: 1, b: 0 }).a;

export function ballsOf(setup: Setup): [Ball, Ball] {
  const radiusA = REACH * radiiOf({ a: setup.massA, b: setup.massB }).a;
  const direction = fromDegrees(setup.angle);
  // Touching balls turn about their midpoint; otherwise A stays put.
  const centreA = setup.gap > 0 ? ORIGIN : scale(direction, -REACH / 2);
  return [
    {
      position: centreA,
      velocity: vec(setup.vAx, setup.vAy),
      mass: setup.massA,
      radius: radiusA,
    },
    {
      position: along(centreA, direction, REACH + setup.gap),
      velocity: vec(setup.vBx, setup.vBy),
      mass: setup.massB,
      radius: REACH - radiusA,
    },
  ];
}

/** The numbers that make a lesson's two balls collide as these touching ones do. */
export function contactNumbers([a, b]: [Ball, Ball]): Omit<
  Setup,
  'gap' | 'restitution' | 'overlap'
> {
  return {
    massA: inertia(a),
    massB: inertia(b),
    vAx: a.velocity.x,
    vAy: a.velocity.y,
    vBx: b.velocity.x,
    vBy: b.velocity.y,
    angle: toDegrees(normalBetween(a, b)),
  };
}

/** The same encounter at contact. Balls that would miss are slid together. */
export function atContact(setup: Setup): Setup {
  if (setup.gap === 0) return setup;
  const [a, b] = ballsOf(setup);
  const wait = timeOfTouch(a, b);
  if (wait === Infinity) return { ...setup, gap: 0 };
  const angle = toDegrees(normalBetween(coast(a, wait), coast(b, wait)));
  return { ...setup, angle, gap: 0 };
}

/** The same encounter, a run-up before contact. */
export function beforeContact(setup: Setup): Setup {
  if (setup.gap > 0) return setup;
  const [a, b] = ballsOf(setup);
  const closing = subtract(a.velocity, b.velocity);
  // A graze has a way in too, whichever side of zero its approach rounds to.
  const hasWayIn =
    dot(closing, normalBetween(a, b)) > -ROUNDING * length(closing);
  if (!hasWayIn) return { ...setup, gap: RUN_UP };
  const rewind = (-1.5 * RUN_UP) / length(closing);
  const between = subtract(
    coast(b, rewind).position,
    coast(a, rewind).position,
  );
  return { ...setup, angle: toDegrees(between), gap: length(between) - REACH };
}

/** Velocities with these normal parts (x for A, y for B) and the same tangent parts. */
export function withNormalParts(setup: Setup, parts: Vec): [Vec, Vec] {
  const normal = fromDegrees(setup.angle);
  const [a, b] = ballsOf(setup);
  return [
    along(a.velocity, normal, parts.x - dot(a.velocity, normal)),
    along(b.velocity, normal, parts.y - dot(b.velocity, normal)),
  ];
}
