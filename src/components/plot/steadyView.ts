import { extent } from 'd3-array';
import { add, length, subtract, vec, type Vec } from '../../physics/vec.ts';
import { frameOf, type Size, type View } from './view.ts';

/** A subject spans at least this part of its figure's height. */
export const LEAST_SPAN = 0.5;

// These are in pixels.
/** What must stay in sight keeps this far inside the edge. */
const EDGE = 12;
/** A view that has less room than this around its subject is fitted again. */
const ROOM = 22;
/** A point this near to the hand is the one that it holds. */
const IN_HAND = 24;

/** A view zooms out no further than this for the sake of the hand, beyond what its points need. */
const MOST_EXTRA_ZOOM = 0.6;

const AXES = [
  ['x', 'width'],
  ['y', 'height'],
] as const;

function rangeOf(pixels: readonly Vec[], axis: keyof Vec): [number, number] {
  const [low = 0, high = 0] = extent(pixels, (pixel) => pixel[axis]);
  return [low, high];
}

/** Whether a view still shows this subject whole, with room around it, and large enough. */
export function stillFits(
  view: View,
  size: Size,
  subject: readonly Vec[],
): boolean {
  const pixels = subject.map(frameOf(view, size).toScreen);
  const [top, bottom] = rangeOf(pixels, 'y');
  return (
    bottom - top >= LEAST_SPAN * size.height &&
    AXES.every(([axis, side]) => {
      const [low, high] = rangeOf(pixels, axis);
      return low >= ROOM && high <= size[side] - ROOM;
    })
  );
}

/**
 * The view, zoomed out by as little as keeps these points in sight. It zooms
 * about the point in the hand, which therefore stays under the pointer.
 */
export function widened(
  view: View,
  size: Size,
  points: readonly Vec[],
  inHand?: Vec,
): View {
  const { toScreen, toWorld } = frameOf(view, size);
  const middle = vec(size.width / 2, size.height / 2);
  const pivot = inHand ? toScreen(inHand) : middle;
  const offsets = points
    .map((point) => subtract(toScreen(point), pivot))
    .filter((offset) => !inHand || length(offset) > IN_HAND);

  let [aboutPivot, anywhere] = [1, 1];
  for (const [axis, side] of AXES) {
    const [low, high] = rangeOf([vec(0, 0), ...offsets], axis);
    const [before, beyond] = [pivot[axis], size[side] - pivot[axis]];
    if (low < 0) aboutPivot = Math.min(aboutPivot, (before - EDGE) / -low);
    if (high > 0) aboutPivot = Math.min(aboutPivot, (beyond - EDGE) / high);
    anywhere = Math.min(anywhere, (size[side] - 2 * EDGE) / (high - low));
  }
  if (!(aboutPivot < 1)) return view;
  const zoom = Math.max(aboutPivot, MOST_EXTRA_ZOOM * anywhere);

  // Where the hand is itself at the edge, the view must slide as well.
  const [x = 0, y = 0] = AXES.map(([axis, side]) => {
    const [low, high] = rangeOf(offsets, axis);
    const least = EDGE - zoom * Math.min(0, low);
    const most = size[side] - EDGE - zoom * Math.max(0, high);
    return (middle[axis] - Math.min(most, Math.max(least, pivot[axis]))) / zoom;
  });
  const centre = toWorld(add(pivot, vec(x, y)));
  return {
    centreX: centre.x,
    centreY: centre.y,
    scaleX: zoom * view.scaleX,
    scaleY: zoom * view.scaleY,
    turn: view.turn,
  };
}
