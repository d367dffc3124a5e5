import {
  add,
  along,
  mix,
  quarterTurn,
  subtract,
  unit,
  type Vec,
} from '../../../../physics/vec.ts';
import { lineInSight } from '../../../plot/lines.ts';
import type { Mark, PathMark, Stroke } from '../../../plot/marks.ts';
import { lineMark } from '../../../plot/shapes.ts';
import type { Frame } from '../../../plot/view.ts';

// The two axes may have different scales, so whatever must look square is worked out in pixels.

/** The unit vector on the screen of a direction in the world. */
export function onScreen({ toScreen }: Frame, direction: Vec): Vec {
  const from = toScreen({ x: 0, y: 0 });
  return unit(subtract(toScreen(direction), from));
}

/** The point so many pixels from another, along a direction in the world. */
export function pixelsAlong(
  frame: Frame,
  from: Vec,
  direction: Vec,
  pixels: number,
): Vec {
  return frame.toWorld(
    along(frame.toScreen(from), onScreen(frame, direction), pixels),
  );
}

export function isInSight({ bounds }: Frame, { x, y }: Vec): boolean {
  return (
    x > bounds.left && x < bounds.right && y > bounds.bottom && y < bounds.top
  );
}

/** A straight line from edge to edge of the view. */
export function wholeLine(
  id: string,
  stroke: Stroke,
  frame: Frame,
  line: { through: Vec; direction: Vec; term: string },
): PathMark & { runs: [Vec[]] } {
  const ends = lineInSight(frame, line.through, line.direction);
  return {
    ...lineMark(id, stroke, [], line.term),
    runs: [ends],
    endless: true,
  };
}

/** The two short strokes that mark a segment as equal to another. */
export function equalMark(
  id: string,
  frame: Frame,
  [from, to]: readonly [Vec, Vec],
  term: string,
): Mark {
  const middle = frame.toScreen(mix(from, to, 0.5));
  const way = onScreen(frame, subtract(to, from));
  const runs = [-3, 3].map((offset) =>
    [-8, 8].map((end) =>
      frame.toWorld(along(along(middle, way, offset), quarterTurn(way), end)),
    ),
  );
  return { kind: 'path', id, term, stroke: 'thin', runs };
}

/** The small square that marks a right angle between two directions. */
export function squareCorner(
  frame: Frame,
  corner: Vec,
  arms: readonly [Vec, Vec],
  pixels: number,
): Vec[] {
  const [one, other] = arms.map((arm) =>
    pixelsAlong(frame, corner, arm, pixels),
  ) as [Vec, Vec];
  return [corner, one, add(one, subtract(other, corner)), other, corner];
}
