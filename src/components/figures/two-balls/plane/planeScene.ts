import { snapToZero } from '../../../../formats/formatNumber.ts';
import type { Encounter } from '../../../../physics/encounter.ts';
import type { Law } from '../../../../physics/laws.ts';
import type { TrackState } from '../../../../physics/motion.ts';
import { afterAtRatio } from '../../../../physics/ratioSweep.ts';
import { length, type Vec } from '../../../../physics/vec.ts';
import { pointOf } from '../../../../physics/velocityPlane.ts';
import type { Layer } from '../../../plot/layer.ts';
import type { Frame, Size } from '../../../plot/view.ts';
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
  /** As it was when the last edit ended. */
  settled: Encounter;
  former: Encounter;
  layers: readonly string[];
  /** The layers that the figure is about, if any are named. */
  subject: readonly string[];
  outcomeHidden: boolean;
  trial: Vec;
  trialSlope: number;
  trialSeparation: number;
  /** The balls at the present time, with a spring between them. */
  moment: TrackState;
  hunt?: Hunt;
  stretch: number;
  showTotals?: boolean;
  plainName?: boolean;
  frame: Frame;
  editor?: TwoBallEditor;
}

interface Needs {
  /** Points that stay in sight while the layer is on, even in a drag. As a subject, it is fitted by these in place of its marks. */
  holds?: (scene: PlaneScene) => Vec[];
  /** As a subject, it is fitted by these instead. A drag may take them out of sight. */
  spans?: (scene: PlaneScene) => Vec[];
  /** The view takes in nothing more for the sake of the ellipse. */
  alone?: boolean;
  /** What it shows is true only with the same scale on both axes. */
  even?: boolean;
  /** A small plot stretches it sideways to use its width, whatever is `even`. */
  wide?: boolean;
}

export type PlaneLayer = Layer<PlaneScene> & Needs;

/** A layer that needs something of the view. */
export function needing(needs: Needs, layer: Layer<PlaneScene>): PlaneLayer {
  return Object.assign(layer, needs);
}

/** The after point at mass ratio 0, and at ∞. */
export function limitsOf(encounter: Encounter): Vec[] {
  return [0, Infinity].map((ratio) => pointOf(afterAtRatio(encounter, ratio)));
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
