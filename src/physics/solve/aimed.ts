import { massShares, type Pair } from '../normalRule.ts';
import {
  add,
  along,
  dot,
  fromDegrees,
  length,
  quarterTurn,
  scale,
  subtract,
  toDegrees,
  type Vec,
} from '../vec.ts';
import { SAME } from './audit.ts';
import {
  otherThan,
  velocitiesWith,
  type Problem,
  type Velocities,
} from './problem.ts';

export function commonVelocityOf({ mass, before }: Problem): Vec {
  const share = massShares(mass);
  return add(scale(before.a, share.a), scale(before.b, share.b));
}

export interface Root {
  speed: number;
  after: Velocities;
  /** Why it is no answer: it points the other way, stands still, or is the start again. */
  refused?: 'backwards' | 'stopped' | 'untouched';
}

/** Where a ray from the origin meets the circle of one ball's elastic outcomes. */
export interface Aim {
  centre: Vec;
  radius: number;
  /** The centre's parts along the ray and across it. */
  ahead: number;
  aside: number;
  /** Half the ray's chord, unless its line misses the circle. */
  halfChord?: number;
  roots: Root[];
  /** The directions that the ball can leave in, in degrees, unless it can take any. */
  reach?: { from: number; to: number };
}

export function aim(problem: Problem, ball: keyof Pair, degrees: number): Aim {
  const { mass, before } = problem;
  const other = otherThan(ball);
  const centre = commonVelocityOf(problem);
  const radius = massShares(mass)[other] * length(subtract(before.a, before.b));
  const way = fromDegrees(degrees);
  const [ahead, aside] = [dot(centre, way), dot(centre, quarterTurn(way))];

  const clearance = radius - Math.abs(aside);
  const touches = Math.abs(clearance) <= SAME * radius;
  const halfChord = touches
    ? 0
    : clearance > 0
      ? Math.sqrt(clearance * (radius + Math.abs(aside)))
      : undefined;
  const offsets =
    halfChord === undefined ? [] : touches ? [0] : [halfChord, -halfChord];
  const own = scale(
    subtract(before[ball], before[other]),
    massShares(mass)[other],
  );

  const roots = offsets.map((offset): Root => {
    const speed = ahead + offset;
    const fromCentre = along(scale(way, offset), quarterTurn(way), -aside);
    const others = along(centre, fromCentre, -mass[ball] / mass[other]);
    const root = {
      speed,
      after: velocitiesWith(ball, scale(way, speed), others),
    };
    if (Math.abs(speed) <= SAME * radius)
      return { ...root, speed: 0, refused: 'stopped' };
    if (speed < 0) return { ...root, refused: 'backwards' };
    return length(subtract(fromCentre, own)) <= SAME * radius
      ? { ...root, refused: 'untouched' }
      : root;
  });

  const sine = radius / length(centre);
  const widest = (Math.asin(Math.min(1, sine)) * 180) / Math.PI;
  const reach =
    sine <= 1 + SAME
      ? { from: toDegrees(centre) - widest, to: toDegrees(centre) + widest }
      : undefined;
  return { centre, radius, ahead, aside, halfChord, roots, reach };
}
