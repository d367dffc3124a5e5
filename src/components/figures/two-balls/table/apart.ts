// Lays two diagrams side by side, or one above the other, if that shows them much larger.

import { extent } from 'd3-array';
import { mix, subtract, vec, type Vec } from '../../../../physics/vec.ts';
import type { Divide } from './tableScene.ts';

export interface Box {
  middle: Vec;
  size: Vec;
}

type Boxes = readonly [Box, Box];

export function boxOf(points: readonly Vec[]): Box {
  const [left = 0, right = 0] = extent(points, ({ x }) => x);
  const [bottom = 0, top = 0] = extent(points, ({ y }) => y);
  const [low, high] = [vec(left, bottom), vec(right, top)];
  return { middle: mix(low, high, 0.5), size: subtract(high, low) };
}

/** The part of the room that is left between the two for their labels. */
const GAP = { x: 0.2, y: 0.24 };
/** Two low diagrams are staggered, so that together they span this part of the height. */
const LEAST_HEIGHT = 0.85;

function zoomAlong(axis: keyof Vec, [a, b]: Boxes, room: Vec): number {
  const across = axis === 'x' ? 'y' : 'x';
  return Math.min(
    (room[axis] * (1 - GAP[axis])) / (a.size[axis] + b.size[axis]),
    room[across] / Math.max(a.size[across], b.size[across]),
  );
}

/** The arrangement changes only for this gain in size, so that it is the same from step to step. */
const WORTH_STACKING = 1.45;

function axisOf(boxes: Boxes, room: Vec): keyof Vec {
  return zoomAlong('y', boxes, room) >
    WORTH_STACKING * zoomAlong('x', boxes, room)
    ? 'y'
    : 'x';
}

/** The pixels for each unit at which both fit in so many pixels of room. */
export function zoomApart(boxes: Boxes, room: Vec): number {
  return zoomAlong(axisOf(boxes, room), boxes, room);
}

/** How far to move the second box. It stays on the side of the first to which `way` points. */
export function drawnApart(
  boxes: Boxes,
  room: Vec,
  way: Vec,
): { shift: Vec; divide: Divide } {
  const [a, b] = boxes;
  const zoom = zoomApart(boxes, room);
  const axis = axisOf(boxes, room);
  const halves = mix(a.size, b.size, 0.5);
  // Spare room is shared between the middle and the edges.
  const free = room[axis] / zoom - 2 * halves[axis];
  const gap = Math.max((GAP[axis] * room[axis]) / zoom, 0.62 * free);
  const tallest = Math.max(a.size.y, b.size.y);
  const wanted = (LEAST_HEIGHT * room.y) / zoom;
  const stagger = tallest < wanted ? wanted - halves.y : 0;
  const signs = vec(way.x < 0 ? -1 : 1, way.y < 0 ? -1 : 1);
  const step = {
    x: 0,
    y: signs.y * stagger,
    [axis]: signs[axis] * (halves[axis] + gap),
  };
  const edge = a.middle[axis] + (signs[axis] * (a.size[axis] + gap)) / 2;
  return {
    shift: subtract(step, subtract(b.middle, a.middle)),
    divide: {
      at: { ...a.middle, [axis]: edge },
      way: { x: 0, y: 0, [axis]: signs[axis] },
    },
  };
}
