import {
  add,
  along,
  dot,
  quarterTurn,
  subtract,
  vec,
  type Vec,
} from '../../physics/vec.ts';
import type { Size } from './view.ts';

// Everything here is in pixels, with y down.

/** The room that a label takes. */
export interface Box extends Size {
  centre: Vec;
  /** The unit vector along which its words run. */
  axis: Vec;
}

export type Obstacle = { weight: number } & (
  { from: Vec; to: Vec } | { centre: Vec; radius: number; solid: boolean }
);

export const LEVEL = vec(1, 0);
export const CLEARANCE = 2;
const EDGE = 4;

export function within(value: number, limit: number): number {
  return Math.max(-limit, Math.min(limit, value));
}

/** A direction's parts along this axis and across it. */
export function inAxes({ x, y }: Vec, axis: Vec): Vec {
  return vec(x * axis.x + y * axis.y, y * axis.x - x * axis.y);
}

/** The point that is so far along a box's axis, and so far across it, from its centre. */
export function pointOf({ centre, axis }: Box, x: number, y: number): Vec {
  return along(along(centre, axis, x), quarterTurn(axis), y);
}

export function nearestPoint(box: Box, to: Vec): Vec {
  const { x, y } = inAxes(subtract(to, box.centre), box.axis);
  return pointOf(box, within(x, box.width / 2), within(y, box.height / 2));
}

/** How far a box reaches from its centre in this direction. */
function reach({ width, height, axis }: Box, way: Vec): number {
  const { x, y } = inAxes(way, axis);
  return (Math.abs(x) * width + Math.abs(y) * height) / 2;
}

/** The shortest move that takes a box off another, if they overlap. */
export function wayOff(box: Box, other: Box): Vec | undefined {
  const apart = subtract(box.centre, other.centre);
  // At an angle, the corner of one comes nearer to the other's lettering.
  const isLevel = box.axis === LEVEL && other.axis === LEVEL;
  const clearance = isLevel ? CLEARANCE : 2 * CLEARANCE;
  let [least, best] = [Infinity, LEVEL];
  for (const { axis } of [box, other])
    for (const way of [axis, quarterTurn(axis)]) {
      const offset = dot(apart, way);
      const depth =
        reach(box, way) + reach(other, way) + clearance - Math.abs(offset);
      if (depth < 1e-6) return undefined;
      if (depth >= least) continue;
      least = depth;
      best = along(vec(0, 0), way, offset < 0 ? -depth : depth);
    }
  return best;
}

function pushNeeded(box: Box, { width, height }: Size): Vec {
  const push = (middle: number, side: number, way: Vec): number => {
    const room = Math.max(0, side / 2 - reach(box, way) - EDGE);
    return within(middle - side / 2, room) - (middle - side / 2);
  };
  const { x, y } = box.centre;
  return vec(push(x, width, LEVEL), push(y, height, vec(0, 1)));
}

/** A slanted box slides along its axis if it can, so that it stays beside its line. */
export function pushedInside(box: Box, plot: Size): Box {
  let { centre } = box;
  if (box.axis !== LEVEL)
    for (const part of ['x', 'y'] as const) {
      // Along a shallower line, it would slide far faster than the line moves.
      if (Math.abs(box.axis[part]) < 0.45) continue;
      const push = pushNeeded({ ...box, centre }, plot)[part];
      centre = along(centre, box.axis, push / box.axis[part]);
    }
  return { ...box, centre: add(centre, pushNeeded({ ...box, centre }, plot)) };
}

/** Whether an obstacle comes within `margin` of a box. */
export function touches(box: Box, obstacle: Obstacle, margin: number): boolean {
  const halfWidth = box.width / 2 + margin;
  const halfHeight = box.height / 2 + margin;

  if ('centre' in obstacle) {
    const off = inAxes(subtract(obstacle.centre, box.centre), box.axis);
    const [offX, offY] = [Math.abs(off.x), Math.abs(off.y)];
    const nearX = Math.max(0, offX - halfWidth);
    const nearY = Math.max(0, offY - halfHeight);
    const limit = obstacle.radius ** 2;
    if (nearX ** 2 + nearY ** 2 >= limit) return false;
    return (
      obstacle.solid ||
      (offX + halfWidth) ** 2 + (offY + halfHeight) ** 2 > limit
    );
  }

  // A segment misses a box only if a side of the box or its own normal separates them.
  const from = inAxes(subtract(obstacle.from, box.centre), box.axis);
  const to = inAxes(subtract(obstacle.to, box.centre), box.axis);
  const [runX, runY] = [(to.x - from.x) / 2, (to.y - from.y) / 2];
  const [offX, offY] = [from.x + runX, from.y + runY];
  return (
    Math.abs(offX) <= halfWidth + Math.abs(runX) &&
    Math.abs(offY) <= halfHeight + Math.abs(runY) &&
    Math.abs(offX * runY - offY * runX) <=
      halfWidth * Math.abs(runY) + halfHeight * Math.abs(runX)
  );
}
