import { vec, type Vec } from '../../../physics/vec.ts';
import type { PathMark, Stroke } from '../../plot/marks.ts';
import type { Frame } from '../../plot/view.ts';

/** A level length, with an upright stop at each end. */
export function measureMark(
  id: string,
  stroke: Stroke,
  frame: Frame,
  ends: readonly Vec[],
  term: string,
): PathMark {
  const half = 6 / frame.view.scaleY;
  const stops = ends.map(({ x, y }) => [vec(x, y + half), vec(x, y - half)]);
  return { kind: 'path', id, term, stroke, runs: [ends, ...stops] };
}
