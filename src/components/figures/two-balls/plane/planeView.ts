import { extent } from 'd3-array';
import type { Encounter } from '../../../../physics/encounter.ts';
import { mix, scale, vec, type Vec } from '../../../../physics/vec.ts';
import { LEAST_SPAN } from '../../../plot/steadyView.ts';
import { fitView, type Size, type View } from '../../../plot/view.ts';

/** What a view of the plane takes in. */
export interface Contents {
  /** It spans half the height, if that can be done. */
  subject: readonly Vec[];
  /** These are in sight, and they include the subject. */
  held: readonly Vec[];
  /** As much of these is in sight as leaves the subject large. */
  wished: readonly Vec[];
}

/** The subject's part of the height, with a little to spare. */
const SPAN = 1.1 * LEAST_SPAN;
/** On the screen, the momentum line's slope is seldom more than this. */
const STEEPEST = 7;
/** Neither scale is more than so many times the other. */
const MOST_UNEVEN = 30;

/** An ellipse that reaches more than so many times the greater speed is cut off. */
const LONGEST_ELLIPSE = 5.5;

/** Two opposite corners of the box around an ellipse. At an extreme ratio, it has only the middle part. */
export function ellipseBox(
  { plane }: Encounter,
  longest = LONGEST_ELLIPSE,
): Vec[] {
  const { before, semiAxes } = plane;
  const most = longest * Math.max(Math.abs(before.x), Math.abs(before.y));
  const corner = vec(Math.min(semiAxes.x, most), Math.min(semiAxes.y, most));
  return [scale(corner, -1), corner];
}

function cornersOf(points: readonly Vec[]): [Vec, Vec] {
  const [left = 0, right = 0] = extent(points, ({ x }) => x);
  const [bottom = 0, top = 0] = extent(points, ({ y }) => y);
  return [vec(left, bottom), vec(right, top)];
}

function sidesOf(points: readonly Vec[]): Vec {
  const [low, high] = cornersOf(points);
  return vec(high.x - low.x, high.y - low.y);
}

function marginOf({ width, height }: Size): Vec {
  return vec(
    Math.max(24, Math.min(64, width / 10)),
    Math.max(24, Math.min(52, height / 9)),
  );
}

function viewOf(points: readonly Vec[], size: Size, proportion: number): View {
  const { x, y } = sidesOf(points);
  // With both balls at rest, everything has shrunk to the origin.
  return fitView(x + y > 1e-12 ? points : [vec(-4, -4), vec(4, 4)], size, {
    margin: marginOf(size),
    aspect: vec(1, proportion),
  });
}

/** A very steep line is drawn less steep, but its ellipse stays plainly taller than it is wide. */
function proportionForSlope(slope: number): number {
  const steepness = Math.abs(slope);
  return Math.min(
    1,
    Math.max(STEEPEST / steepness, 1.5 / Math.sqrt(steepness)),
  );
}

/** The vertical scale over the horizontal one: as near to 1 as keeps the subject large. */
export function proportionFor(
  { subject, held }: Contents,
  size: Size,
  slope: number,
): number {
  if (subject.length === 0) return 1;
  const usual = Math.max(1 / MOST_UNEVEN, proportionForSlope(slope));
  const { scaleX } = viewOf(held, size, usual);
  const tallest = (size.height - 2 * marginOf(size).y) / sidesOf(held).y;
  const wanted = (SPAN * size.height) / sidesOf(subject).y;
  const needed = Math.min(tallest, wanted) / scaleX;
  // Rounding error must not make equal scales unequal.
  return needed > 1.001 * usual && needed < MOST_UNEVEN ? needed : usual;
}

export function planeView(
  { subject, held, wished }: Contents,
  size: Size,
  proportion: number,
): View {
  const [low, high] = cornersOf(held);
  const [lowest, highest] = cornersOf([...held, ...wished]);
  const viewWith = (part: number): View =>
    viewOf(
      [mix(low, lowest, part), mix(high, highest, part)],
      size,
      proportion,
    );
  const height = sidesOf(subject).y;
  // A subject with no height, such as one point, cannot be made large.
  if (height < 1e-9 * (highest.y - lowest.y)) return viewWith(1);
  return (
    [1, 0.8, 0.6, 0.4, 0.2]
      .map(viewWith)
      .find(({ scaleY }) => scaleY * height >= SPAN * size.height) ??
    viewWith(0)
  );
}
