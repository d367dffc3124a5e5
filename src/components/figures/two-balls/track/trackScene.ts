import type { Encounter } from '../../../../physics/encounter.ts';
import {
  trackAt,
  type TrackModel,
  type TrackState,
} from '../../../../physics/motion.ts';
import type { Pair } from '../../../../physics/normalRule.ts';
import { LARGEST_BALL_RADIUS, RUN_UP } from '../../../../physics/setup.ts';
import type { Frame, Size } from '../../../plot/view.ts';
import { SIDES, type Side } from '../../sides.ts';
import type { TwoBallEditor } from '../twoBallProps.ts';
import type { Things } from './wall.ts';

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
  things?: Things;
  showMasses?: boolean;
  editor?: TwoBallEditor;
}

const FURTHEST_MIDDLE = 1.1;

/** The pixels that are left free at each end of the track. */
const MARGIN = 20;

/** The least and the most metres of track for a ball's run and its arrow together. */
const PLAY = { least: 1.15, most: 3 };

/** What the view must take in. */
export interface Playback {
  model: TrackModel;
  /** The last time that can be shown. */
  until: number;
  /** How far the faster ball is seen to travel on its way in, in metres. The longest arrow is as long. */
  runUp?: number;
  things?: Things;
}

/** Pixels for each metre, such that the balls and their lanes of arrows fill this height. */
function tallestZoom({ height }: Size): number {
  return Math.max(18, height / 4 - 3, height / 2 - 59) / LARGEST_BALL_RADIUS;
}

/** A tall plot shows less of the run, so that the balls can be larger. */
export function runUpIn(size: Size): number {
  const half = (size.width / 2 - MARGIN) / tallestZoom(size);
  const play = half - LARGEST_BALL_RADIUS;
  return Math.min(PLAY.most, Math.max(PLAY.least, play)) / 2;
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
  const { model, runUp = RUN_UP, things } = run;
  const now = trackAt(encounter, time, model).position;
  const home = trackAt(encounter, encounter.hit ? 0 : -1, model).position;
  const part = model === 'spring' && encounter.hit ? 1 : runUp / RUN_UP;
  const drift = driftAt(encounter, time, run);
  const placeOf = ({ side, index }: Side): number => {
    // A thin thing stands forward, so that it touches where its ball would.
    const forward =
      (1 - (things?.[side]?.front ?? 1)) * encounter.balls[index].radius;
    const travel = part * (now[side] - home[side]);
    return home[side] + travel - drift + (side === 'a' ? forward : -forward);
  };
  return { a: placeOf(SIDES[0]), b: placeOf(SIDES[1]) };
}

/** Pixels for each metre, such that the whole run and its arrows fit. */
export function trackZoom(
  encounter: Encounter,
  run: Playback & { runUp: number },
  arrowScale: number,
  size: Size,
): number {
  const reaches = [-1, run.until].flatMap((time) => {
    const { velocity } = trackAt(encounter, time, run.model);
    const at = placesAt(encounter, time, run);
    return SIDES.flatMap(({ side }) => [
      Math.abs(at[side]) + LARGEST_BALL_RADIUS,
      Math.abs(at[side] + velocity[side] * arrowScale),
    ]);
  });
  const usual = LARGEST_BALL_RADIUS + 2 * run.runUp;
  return Math.min(
    (size.width / 2 - MARGIN) / Math.max(usual, ...reaches),
    tallestZoom(size),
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
  const inner = Math.max(rim + 8, height / 4 + 1);
  const outer = isLow(frame)
    ? 14 - height / 2
    : Math.min(inner + 54, height / 2 - 15);
  return ((side === 'a' ? 1 : -1) * { inner, outer }[lane]) / view.scaleY;
}
