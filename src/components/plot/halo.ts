import {
  along,
  dot,
  length,
  ORIGIN,
  quarterTurn,
  scale,
  subtract,
  unit,
  vec,
  type Vec,
} from '../../physics/vec.ts';
import { arcAbout } from './lines.ts';
import type { HandleMark } from './marks.ts';
import { circle, joined, tenths } from './outline.ts';
import type { Frame } from './view.ts';

// The parts of a handle that are seen, in pixels from its point.

/** A round halo's radius at rest. A capsule is narrower and longer. */
export const HALO_RADIUS = 14;
const CAPSULE = { radius: 10, straight: 10 };
/** What a halo's radius grows by when it is pointed at, focused or held. */
export const SWELL = 3;
export const CHEVRON_SIZE = 4.6;
/** From a swollen halo's edge to the middle of a chevron. */
const CHEVRON_GAP = 8;
/** A shorter arrow does not reach the chevrons. */
const SHORT_ARROW = 18;
/** A chevron lies on an arrow if the cosine of the angle between them is more than this. */
const ON_ARROW = 0.85;
const HALF_TRACK = 84;

const X_AND_Y = [vec(1, 0), vec(0, 1)];

type Movement = Pick<HandleMark, 'at' | 'ways' | 'tail' | 'pivot'>;

function offsetOf(world: Vec, { at }: Movement, { toScreen }: Frame): Vec {
  return subtract(toScreen(world), toScreen(at));
}

function waysOnScreen(handle: Movement, frame: Frame): Vec[] {
  const { at, ways = X_AND_Y } = handle;
  // A step of about a pixel is not lost to rounding at any zoom.
  return ways.map((way) =>
    unit(offsetOf(along(at, unit(way), 1 / frame.view.scaleX), handle, frame)),
  );
}

/** The direction in which a handle slides, unless it moves freely. */
export function slideOf(handle: Movement, frame: Frame): Vec | undefined {
  return handle.ways?.length === 1 ? waysOnScreen(handle, frame)[0] : undefined;
}

/** SVG path data for a disc, or for a capsule along the slide. */
export function haloPath(slide: Vec | undefined, swell: number): string {
  if (!slide) return circle(ORIGIN, HALO_RADIUS + swell);
  const radius = CAPSULE.radius + swell;
  const corner = (end: number, side: number): string => {
    const { x, y } = along(
      scale(slide, end * CAPSULE.straight),
      quarterTurn(slide),
      side * radius,
    );
    return `${tenths(x)} ${tenths(y)}`;
  };
  const cap = `A${radius} ${radius} 0 0 1`;
  return `M${corner(1, -1)}${cap} ${corner(1, 1)}L${corner(-1, 1)}${cap} ${corner(-1, -1)}z`;
}

/** The middle of each of a handle's chevrons. None lies on its arrow. */
export function chevronsOf(handle: Movement, frame: Frame): Vec[] {
  const shaft = offsetOf(handle.tail ?? handle.at, handle, frame);
  const ways = waysOnScreen(handle, frame);
  const edge =
    ways.length > 1 ? HALO_RADIUS : CAPSULE.radius + CAPSULE.straight;
  return ways
    .flatMap((way) => [way, scale(way, -1)])
    .filter(
      (way) => length(shaft) < SHORT_ARROW || dot(way, unit(shaft)) < ON_ARROW,
    )
    .map((way) => scale(way, edge + SWELL + CHEVRON_GAP - CHEVRON_SIZE / 2));
}

/** SVG path data for chevrons that point away from the origin. */
export function chevronPath(middles: readonly Vec[]): string {
  return middles
    .map((middle) => {
      const way = unit(middle);
      const base = along(middle, way, -CHEVRON_SIZE / 2);
      const corner = (side: number): Vec =>
        along(base, quarterTurn(way), side * 0.85 * CHEVRON_SIZE);
      return joined([corner(1), along(base, way, CHEVRON_SIZE), corner(-1)]);
    })
    .join('');
}

/** SVG path data for the line, or the circle about a pivot, along which a handle slides. */
export function trackPath(handle: Movement, frame: Frame): string {
  const slide = slideOf(handle, frame);
  if (!slide) return '';
  if (!handle.pivot)
    return joined([scale(slide, -HALF_TRACK), scale(slide, HALF_TRACK)]);
  const centre = offsetOf(handle.pivot, handle, frame);
  return joined(arcAbout(centre, length(centre)));
}
