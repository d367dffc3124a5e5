import { copyBall, type Ball } from './ball.ts';
import type { Encounter } from './encounter.ts';
import {
  bounce,
  centreOfMassVelocity,
  massShares,
  type Pair,
} from './normalRule.ts';
import type { Setup } from './setup.ts';
import { ROUNDING } from './timeOfImpact.ts';
import {
  along,
  degreesBetween,
  dot,
  length,
  mix,
  quarterTurn,
  subtract,
  toDegrees,
  unit,
  vec,
  type Vec,
} from './vec.ts';

export function centreOfMass([a, b]: [Ball, Ball]): Vec {
  return mix(a.position, b.position, massShares({ a: a.mass, b: b.mass }).b);
}

/** The velocity of the centre of mass, which no collision changes. */
export function commonVelocity(setup: Setup): Vec {
  const mass = { a: setup.massA, b: setup.massB };
  return vec(
    centreOfMassVelocity(mass, { a: setup.vAx, b: setup.vBx }),
    centreOfMassVelocity(mass, { a: setup.vAy, b: setup.vBy }),
  );
}

/** The setup as seen by someone who moves at this fraction of the common velocity. */
export function seenRiding(setup: Setup, fraction: number): Setup {
  if (fraction === 0) return setup;
  const { x, y } = commonVelocity(setup);
  return {
    ...setup,
    vAx: setup.vAx - fraction * x,
    vAy: setup.vAy - fraction * y,
    vBx: setup.vBx - fraction * x,
    vBy: setup.vBy - fraction * y,
  };
}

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

export interface Circle {
  centre: Vec;
  radius: number;
}

/** Every velocity for A that keeps the momentum and the energy. */
export function allowedCircle({ setup, balls: [a] }: Encounter): Circle {
  const centre = commonVelocity(setup);
  return { centre, radius: length(subtract(a.velocity, centre)) };
}

/** The angle to B at contact that sends A to the point of the circle nearest this one. */
export function contactAngleFor(encounter: Encounter, wanted: Vec): number {
  const { centre, radius } = allowedCircle(encounter);
  const onCircle = along(centre, unit(subtract(wanted, centre)), radius);
  const push = subtract(encounter.balls[0].velocity, onCircle);
  return toDegrees(unit(push, encounter.collision.tangent));
}

/** The two outcomes that lie furthest to the side, if the origin is outside the circle. */
export function widestOutcomes(encounter: Encounter): Vec[] {
  const { centre, radius } = allowedCircle(encounter);
  const sine = radius / length(centre);
  if (!(sine < 1)) return [];
  const foot = along(centre, centre, -(sine ** 2));
  const aside = sine * Math.sqrt(1 - sine ** 2);
  return [1, -1].map((side) => along(foot, quarterTurn(centre), side * aside));
}

/** The most that any contact can turn A by, in degrees. */
export function largestDeflection(encounter: Encounter): number {
  const { velocity } = encounter.balls[0];
  const { centre, radius } = allowedCircle(encounter);
  // A circle through the origin fills the half of the plane that faces its centre.
  if (Math.abs(radius - length(centre)) < ROUNDING * radius)
    return 90 + degreesBetween(velocity, centre);
  const turns = widestOutcomes(encounter).map((way) =>
    degreesBetween(velocity, way),
  );
  return turns.length > 0 ? Math.max(...turns) : 180;
}

/** Where the pocket is, from the place where an aimed A sets off. */
export const POCKET: Circle = { centre: vec(1.85, 0.78), radius: 0.29 };

/** How far to the side of the pocket's middle B passes, or B's distance if it heads away. */
export function pocketMiss({ collision }: Encounter): number {
  const { position, velocity } = collision.after[1];
  const toPocket = subtract(POCKET.centre, position);
  if (dot(toPocket, velocity) <= 0) return length(toPocket);
  return Math.abs(dot(toPocket, quarterTurn(unit(velocity))));
}
