import { centreOfMassVelocity, massShares, type Pair } from './normalRule.ts';
import { multiplyZeroWins } from './totals.ts';
import { along, dot, subtract, unit, vec, type Vec } from './vec.ts';

/** The two laws as geometry. A point's x is A's velocity, and its y is B's. */
export interface VelocityPlane {
  before: Vec;
  /** The other point on both curves: the outcome, if the balls approach. */
  other: Vec;
  /** Where the momentum line meets the diagonal, midway between the two. */
  centre: Vec;
  lineDirection: Vec;
  slope: number;
  /** Of the energy ellipse. At mass ratio 0 or ∞, one can be Infinity. */
  semiAxes: Vec;
}

/** A pair of velocities as a point of the plane. */
export function pointOf({ a, b }: Pair): Vec {
  return vec(a, b);
}

export function velocityPlane(mass: Pair, velocity: Pair): VelocityPlane {
  const share = massShares(mass);
  const common = centreOfMassVelocity(mass, velocity);
  const before = pointOf(velocity);
  const centre = vec(common, common);
  return {
    before,
    other: along(before, subtract(centre, before), 2),
    centre,
    lineDirection: unit(vec(share.b, -share.a)),
    slope: -mass.a / mass.b,
    semiAxes: vec(
      Math.hypot(
        velocity.a,
        multiplyZeroWins(velocity.b, Math.sqrt(mass.b / mass.a)),
      ),
      Math.hypot(
        velocity.b,
        multiplyZeroWins(velocity.a, Math.sqrt(mass.a / mass.b)),
      ),
    ),
  };
}

/** B's velocity on the momentum line, given A's. */
export function onLineAt(plane: VelocityPlane, velocityA: number): number {
  return (
    plane.before.y + multiplyZeroWins(plane.slope, velocityA - plane.before.x)
  );
}

export function nearestOnLine(plane: VelocityPlane, point: Vec): Vec {
  const reach = dot(subtract(point, plane.before), plane.lineDirection);
  return along(plane.before, plane.lineDirection, reach);
}

/**
 * The point of the ellipse that lies the same way from the origin. Where the
 * ellipse has opened into two lines: the nearest point of those.
 */
export function ontoEllipse({ semiAxes }: VelocityPlane, point: Vec): Vec {
  if (semiAxes.x === 0 || semiAxes.y === 0) return vec(0, 0);
  if (semiAxes.x === Infinity)
    return vec(point.x, point.y < 0 ? -semiAxes.y : semiAxes.y);
  if (semiAxes.y === Infinity)
    return vec(point.x < 0 ? -semiAxes.x : semiAxes.x, point.y);
  const way = unit(vec(point.x / semiAxes.x, point.y / semiAxes.y));
  return vec(way.x * semiAxes.x, way.y * semiAxes.y);
}

/** Axis scales that turn the ellipse into a circle as `amount` goes 0 to 1. */
export function axisStretch(mass: Pair, amount: number): Vec {
  const share = massShares(mass);
  return vec(share.a ** (amount / 2), share.b ** (amount / 2));
}
