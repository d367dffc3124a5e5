import type { Encounter } from '../../../../physics/encounter.ts';
import {
  trackAt,
  type TrackModel,
  type TrackState,
} from '../../../../physics/motion.ts';
import type { Pair } from '../../../../physics/normalRule.ts';
import { LARGEST_BALL_RADIUS } from '../../../../physics/setup.ts';
import type { Frame, Size } from '../../../plot/view.ts';
import type { TwoBallEditor } from '../twoBallProps.ts';

export interface TrackScene {
  encounter: Encounter;
  model: TrackModel;
  time: number;
  now: TrackState;
  /** Where the balls are drawn, now and at the start of playback. */
  at: Pair;
  start: Pair;
  /** How far the view has travelled to keep up with the balls. */
  drift: number;
  /** Metres of arrow for each m/s. */
  arrowScale: number;
  frame: Frame;

  editor?: TwoBallEditor;
}

/** In metres. A low plot is drawn smaller, and so has width to spare. */
export const LONGEST_ARROW = { usual: 0.85, low: 1.15 };

const USUAL_HALF_WIDTH = 2.25;
const FURTHEST_MIDDLE = 1.1;

/** What the view must take in. */
export interface Playback {
  model: TrackModel;
  /** The last time that can be shown. */
  until: number;
}

/** Balls that approach slowly travel far during the contact, so the view follows them. */
export function driftAt(
  encounter: Encounter,
  time: number,
  { model, until }: Playback,
): number {
  const middle = (moment: number): number => {
    const { a, b } = trackAt(encounter, moment, model).position;
    return (a + b) / 2;
  };
  const furthest = Math.max(Math.abs(middle(-1)), Math.abs(middle(until)));
  if (model !== 'spring' || furthest <= FURTHEST_MIDDLE) return 0;
  return middle(time) * (1 - FURTHEST_MIDDLE / furthest);
}

export function placesAt(
  encounter: Encounter,
  time: number,
  run: Playback,
): Pair {
  const { a, b } = trackAt(encounter, time, run.model).position;
  const drift = driftAt(encounter, time, run);
  return { a: a - drift, b: b - drift };
}

/** Pixels for each metre, such that the whole run and its arrows fit. */
export function trackZoom(
  encounter: Encounter,
  run: Playback,
  arrowScale: number,
  { width, height }: Size,
): number {
  const reaches = [-1, run.until].flatMap((time) => {
    const { velocity } = trackAt(encounter, time, run.model);
    const at = placesAt(encounter, time, run);
    return (['a', 'b'] as const).flatMap((side) => [
      Math.abs(at[side]) + LARGEST_BALL_RADIUS,
      Math.abs(at[side] + velocity[side] * arrowScale),
    ]);
  });
  return Math.min(
    (width / 2 - 8) / Math.max(USUAL_HALF_WIDTH, ...reaches),
    Math.max(18, height / 2 - 44) / LARGEST_BALL_RADIUS,
  );
}

/** A low plot has room for only one lane of arrows on each side of the track. */
export function isLow({ height }: Size): boolean {
  return height < 150;
}

/**
 * The height of an arrow. Head-on arrows would run through each other, so A's
 * are above the track and B's below. The outer lane keeps the velocity from
 * before the collision. In a low plot, that lane is across the track.
 */
export function laneOf(
  frame: Frame,
  side: keyof Pair,
  lane: 'inner' | 'outer',
): number {
  const { view, height } = frame;
  const rim = LARGEST_BALL_RADIUS * view.scaleY;
  const spare = height / 2 - rim;
  const inner = rim + Math.min(16, spare * 0.22);
  const outer = isLow(frame)
    ? 12 - height / 2
    : inner + Math.min(50, spare * 0.78 - 16);
  return ((side === 'a' ? 1 : -1) * { inner, outer }[lane]) / view.scaleY;
}
