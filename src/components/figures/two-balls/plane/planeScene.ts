import { snapToZero } from '../../../../formats/formatNumber.ts';
import type { Encounter } from '../../../../physics/encounter.ts';
import type { Law } from '../../../../physics/laws.ts';
import type { TrackState } from '../../../../physics/motion.ts';
import { afterAtRatio } from '../../../../physics/ratioSweep.ts';
import { length, scale, vec, type Vec } from '../../../../physics/vec.ts';
import {
  axisStretch,
  pointOf,
  velocityPlane,
} from '../../../../physics/velocityPlane.ts';
import {
  fitView,
  type Frame,
  type Size,
  type View,
} from '../../../plot/view.ts';
import type { TwoBallEditor } from '../twoBallProps.ts';

/** A search for points that conserve one total. */
export interface Hunt {
  law: Law;
  /** Those found so far, all of which conserve it. */
  finds: readonly Vec[];
  /** Reports new points. */
  onFind?: (finds: readonly Vec[]) => void;
}

/** With so many points found, the curve through them appears. */
export const FINDS_NEEDED = 5;

/** The layer that draws each law. */
export const CURVES = { momentum: 'line', energy: 'ellipse' } as const;

export interface PlaneScene {
  encounter: Encounter;
  former: Encounter;
  layers: readonly string[];
  outcomeHidden: boolean;
  trial: Vec;
  /** The balls at the present time, with a spring between them. */
  moment: TrackState;
  hunt?: Hunt;
  stretch: number;
  showTotals?: boolean;
  frame: Frame;
  editor?: TwoBallEditor;
}

/** The after point at mass ratio 0, and at ∞. */
export function limitsOf(encounter: Encounter): Vec[] {
  return [0, Infinity].map((ratio) => pointOf(afterAtRatio(encounter, ratio)));
}

/** How much further out than the two solutions the view goes for the ellipse. */
const MOST_ZOOM_OUT = 1.7;

/** A trial point stays this many pixels inside the plot, which is as far as a drag takes it. */
const EDGE = 12;

/** What the view takes in besides the point before: the path of the outcome over all mass ratios, the outcome, or any outcome that there could be. */
export type Fit = 'limits' | 'outcome' | 'any';

export function planeView(
  encounter: Encounter,
  stretch: number,
  fit: Fit,
  size: Size,
  inSight: readonly Vec[] = [],
): View {
  const view = viewOfCollision(encounter, stretch, fit, size);
  // The view zooms out about its centre, by as little as brings these points inside.
  const zoom = Math.min(
    1,
    ...inSight.flatMap(({ x, y }) => [
      (size.width / 2 - EDGE) / Math.abs((x - view.centreX) * view.scaleX),
      (size.height / 2 - EDGE) / Math.abs((y - view.centreY) * view.scaleY),
    ]),
  );
  return zoom > 0
    ? { ...view, scaleX: zoom * view.scaleX, scaleY: zoom * view.scaleY }
    : view;
}

function viewOfCollision(
  encounter: Encounter,
  stretch: number,
  fit: Fit,
  size: Size,
): View {
  const { before } = encounter.plane;
  // After an explosion, the larger ellipse is the one that must fit.
  const exploded =
    fit !== 'any' && encounter.hit && encounter.setup.restitution > 1;
  const { semiAxes } = exploded
    ? velocityPlane(encounter.mass, encounter.after.velocity)
    : encounter.plane;
  const other = exploded
    ? pointOf(encounter.after.velocity)
    : encounter.plane.other;
  const aspect = axisStretch(encounter.mass, stretch / 100);
  const margin = vec(
    Math.min(64, size.width / 10),
    Math.min(56, size.height / 8),
  );
  // At rest, or in a graze, both curves have shrunk to the origin.
  if (!hasEllipse(encounter)) {
    return fitView([vec(-4, -4), vec(4, 4)], size, { margin, aspect });
  }
  // This holds for every ratio, so the view stays still as the dial turns.
  if (fit === 'limits') {
    const below = vec(0, -0.8 * length(before));
    const points = [below, before, scale(before, -1), ...limitsOf(encounter)];
    return fitView(points, size, { margin: scale(margin, 0.75), aspect });
  }

  // No ball leaves an elastic collision at more than three times the greater speed before.
  const fastest = 3 * Math.max(Math.abs(before.x), Math.abs(before.y));
  const bound = scale(vec(1, 1), fastest / MOST_ZOOM_OUT);
  const furthest = Math.max(
    ...[before, fit === 'any' ? bound : other].flatMap(({ x, y }) => [
      Math.abs(x) * aspect.x,
      Math.abs(y) * aspect.y,
    ]),
  );
  const corner = vec(
    Math.min(semiAxes.x, (MOST_ZOOM_OUT * furthest) / aspect.x),
    Math.min(semiAxes.y, (MOST_ZOOM_OUT * furthest) / aspect.y),
  );
  return fitView([corner, scale(corner, -1)], size, { margin, aspect });
}

/** In a small plot, labels are cut down to a word. */
export function isCramped({ width, height }: Size): boolean {
  return (
    width < 260 ||
    height < (width < NARROW ? 270 : 230) ||
    (width < 380 && height < 380 && height > width * 0.95)
  );
}

/** Below this width, the curves and axes go by shorter names. */
export const NARROW = 420;

/** With no motion along the normal, the energy ellipse is only a point. */
export function hasEllipse({ plane, topSpeed }: Encounter): boolean {
  return snapToZero(length(plane.before), topSpeed) !== 0;
}

export function showsAfter(layers: readonly string[]): boolean {
  return layers.includes('after') || layers.includes('landing');
}
