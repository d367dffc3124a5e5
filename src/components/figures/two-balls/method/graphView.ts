import type { Encounter } from '../../../../physics/encounter.ts';
import { vec, type Vec } from '../../../../physics/vec.ts';
import { pointOf } from '../../../../physics/velocityPlane.ts';
import {
  frameOf,
  type Bounds,
  type Frame,
  type Size,
} from '../../../plot/view.ts';
import { isSmall, viewInPane, type Pane } from './panes.ts';

/** How much further out than the two solutions the view goes for the ellipse. */
const MOST_REACH = 2.2;

/** A thinner ellipse than this is widened, by giving the axes different scales. */
const THINNEST = 1.7;

/** The figure, as a plane of the two normal components that is fitted to a pane. */
export function graphFrame(
  encounter: Encounter,
  pane: Pane,
  size: Size,
): Frame {
  const { before, semiAxes } = encounter.plane;
  const after = pointOf(encounter.after.velocity);
  const furthest = (axis: keyof Vec): number =>
    Math.max(Math.abs(before[axis]), Math.abs(after[axis]));
  const most = MOST_REACH * Math.max(furthest('x'), furthest('y'));
  const [x, y] = (['x', 'y'] as const).map((axis) =>
    Math.max(furthest(axis), Math.min(semiAxes[axis], most), 1e-6 * most),
  ) as [number, number];
  // There is more room on the right, for the name of the axis.
  return frameOf(
    viewInPane([vec(1.15 * x, y), vec(-x, -y)], pane, size, {
      margin: isSmall(size) ? vec(16, 20) : vec(34, 40),
      aspect: vec(Math.max(1, y / x / THINNEST), Math.max(1, x / y / THINNEST)),
    }),
    size,
  );
}

/** An outline within bounds: the runs of it that are in sight, and the area that they enclose. */
export function clipped(
  outline: readonly Vec[],
  { left, right, bottom, top }: Bounds,
): { runs: Vec[][]; area: Vec[] } {
  const area = outline.map(({ x, y }) =>
    vec(Math.min(right, Math.max(left, x)), Math.min(top, Math.max(bottom, y))),
  );
  const runs: Vec[][] = [[]];
  outline.forEach((point, index) => {
    const isInside = point.x === area[index]?.x && point.y === area[index].y;
    if (isInside) runs.at(-1)?.push(point);
    else runs.push([]);
  });
  return { runs: runs.filter((run) => run.length > 1), area };
}
