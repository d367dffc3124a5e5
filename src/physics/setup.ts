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

/** A launch on the pinball table. A safeguard is 1 when it is on, and 0 when off. */
interface PinballSetup {
  /** In degrees from +x. */
  aim: number;
  launch: number;
  frameRate: number;
  approachTest: number;
  separation: number;
  exactContact: number;
  bumper1x: number;
  bumper1y: number;
  bumper2x: number;
  bumper2y: number;
  bumper3x: number;
  bumper3y: number;
}

/** A box of many discs. */
export interface GasSetup {
  discs: number;
  /** At the start, or their root mean square if the start is `unfair`. */
  discSpeed: number;
  /** The share of the box that is covered, in per cent. */
  crowding: number;
  /** The box's width over its height. */
  boxShape: number;
  /** 1 if one disc in ten starts with all the energy. */
  unfair: number;
  grains: number;
  grainMass: number;
  /** Collisions a disc, after which every velocity is reversed; 0 for never. */
  turnAfter: number;
}

/** The numbers that a student can change. Everything on screen follows. */
export interface Setup extends PinballSetup, GasSetup {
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
  /** A pair of velocities to try against the two laws. */
  trialA: number;
  trialB: number;
  /** The direction in which the student expects B to leave, in degrees. */
  guessAngle: number;
  /** How far the view is turned to lay the normal flat, in per cent. */
  turn: number;
  /** How far the velocity plane's axes are stretched by √m, in per cent. */
  stretch: number;
  /** How nearly the view moves with the centre of mass, in per cent. */
  ride: number;
  /** A's mass over B's, where B is caught between A and a wall. */
  heavier: number;
  /** How many digits of π to count out. */
  digits: number;
  /** 1 if the gas is drawn without its discs. */
  gasHidden: number;
}

export const PLAIN_SETUP: Setup = {
  massA: 1,
  massB: 1,
  vAx: 0,
  vAy: 0,
  vBx: 0,
  vBy: 0,
  angle: 0,
  gap: 0,
  trialA: 0,
  trialB: 0,
  guessAngle: 0,
  turn: 0,
  stretch: 0,
  ride: 0,
  restitution: 1,
  overlap: 0,
  aim: 60,
  launch: 2.6,
  frameRate: 60,
  approachTest: 1,
  separation: 1,
  exactContact: 0,
  bumper1x: 0.7,
  bumper1y: 0.95,
  bumper2x: 1.25,
  bumper2y: 0.75,
  bumper3x: 0.95,
  bumper3y: 0.3,
  heavier: 1,
  digits: 6,
  discs: 1400,
  discSpeed: 4,
  crowding: 20,
  boxShape: 1.4,
  unfair: 0,
  grains: 0,
  grainMass: 50,
  turnAfter: 0,
  gasHidden: 0,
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
export function contactNumbers([a, b]: [Ball, Ball]): Partial<Setup> {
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
