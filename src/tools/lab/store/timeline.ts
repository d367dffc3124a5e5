import { tickStep } from 'd3-array';
import { scalesOf } from '../../../physics/lab/manyBalls.ts';
import {
  MOST_REMEMBERED,
  Recording,
  type Cursor,
} from '../../../physics/lab/recording.ts';
import type { Scene } from '../../../physics/world/scene.ts';

/** A scene's run, and the place in it that is on show. */
export interface Timeline {
  recording: Recording;
  cursor: Cursor;
  /** The time at the right-hand end. It moves on as playback nears it. */
  end: number;
  /** The time that the recording is working towards. */
  horizon: number;
  /** Without walls, a run is over once the balls have parted for good. */
  finite: boolean;
  /** Seconds of the scene in each second of playback. */
  rate: number;
}

/** Seconds of playback. */
const FIRST_EXTENSION = 10;
const LONGEST_EXTENSION = 300;

/** In crossing times: how far ahead an open scene is searched for collisions. */
const LOOKAHEAD_CROSSINGS = 1000;

/** Enough rounds of recording to reach every collision that can be remembered. */
const MOST_ROUNDS = 20;

/** So many collisions in so few seconds of playback make the clock seem to stop. */
const STALL_HITS = 10_000;
const STALL_SECONDS = 0.01;

/** Real time, unless the fastest ball would cross too quickly or too slowly to watch. */
function rateFor(crossing: number): number {
  return crossing >= 0.7 && crossing <= 30 ? 1 : tickStep(0, crossing / 2, 1);
}

export function timelineOf(scene: Scene): Timeline {
  const recording = new Recording(scene);
  const { seconds } = scalesOf(scene);
  const rate = rateFor(seconds);
  const cursor = recording.first;
  let horizon = FIRST_EXTENSION * rate;
  recording.extend(scene.box ? horizon : LOOKAHEAD_CROSSINGS * seconds, cursor);
  const finite = !scene.box && recording.end === LOOKAHEAD_CROSSINGS * seconds;
  if (finite) {
    const lastHit = recording.hits.at(-1)?.time ?? 0;
    const step = tickStep(0, lastHit + seconds, 10);
    horizon = Math.ceil((lastHit + seconds / 2) / step) * step;
  }
  return {
    recording,
    cursor,
    rate,
    finite,
    horizon,
    end: Math.min(horizon, recording.end),
  };
}

/** Records a little further, and lengthens the timeline if `time` is beyond it. */
function recordedUpTo(timeline: Timeline, time: number): Timeline {
  const { recording, cursor, finite, rate } = timeline;
  let { horizon } = timeline;
  if (!finite && time >= horizon)
    horizon = Math.max(
      time,
      horizon + Math.min(horizon, LONGEST_EXTENSION * rate),
    );
  recording.extend(horizon, cursor);
  return { ...timeline, horizon, end: Math.min(horizon, recording.end) };
}

export function isOver({ cursor, end, finite, recording }: Timeline): boolean {
  const noMore = finite || recording.error !== undefined;
  return noMore && cursor.time >= end && !cursor.atContact;
}

/** Whether playback is waiting for a great many collisions in almost no time. */
export function isStalled({ cursor, end, rate, recording }: Timeline): boolean {
  const earlier = recording.hit(cursor.passed - STALL_HITS);
  if (!earlier || cursor.time < end) return false;
  return cursor.time - earlier.time < STALL_SECONDS * rate;
}

export function atTime(timeline: Timeline, time: number): Timeline {
  const { recording, end } = timeline;
  const { first } = recording;
  const cursor =
    time <= first.time ? first : recording.cursorAt(Math.min(time, end));
  return { ...timeline, cursor };
}

/** Just before a collision, if it is on record. */
export function atHit(timeline: Timeline, index: number): Timeline | undefined {
  const hit = timeline.recording.hit(index);
  if (!hit || hit.time > timeline.end) return undefined;
  return {
    ...timeline,
    cursor: { time: hit.time, passed: index, atContact: true },
  };
}

/** A place from an earlier visit, or the start if it is too far on to run again at once. */
export function atCursor(start: Timeline, cursor: Cursor): Timeline {
  const { time, passed, atContact } = cursor;
  if (passed > MOST_REMEMBERED) return start;
  let timeline = start;
  for (let round = 0; round < MOST_ROUNDS && timeline.end < time; round++)
    timeline = recordedUpTo(atTime(timeline, timeline.end), time);
  const contact = atContact ? atHit(timeline, passed) : undefined;
  return contact ?? atTime(timeline, time);
}

function nextIndex({ passed, atContact }: Cursor): number {
  return passed + Number(atContact === true);
}

export function atNextHit(timeline: Timeline): Timeline {
  const index = nextIndex(timeline.cursor);
  const near = atHit(timeline, index);
  if (near) return near;
  const further = recordedUpTo(timeline, timeline.end);
  return atHit(further, index) ?? atTime(further, further.end);
}

export function atLastHit(timeline: Timeline): Timeline {
  return atHit(timeline, timeline.cursor.passed - 1) ?? atTime(timeline, 0);
}

/** So many seconds of playback later, or at the first contact on the way. */
export function advanced(
  timeline: Timeline,
  seconds: number,
  stopping: boolean,
): Timeline {
  const time = timeline.cursor.time + seconds * timeline.rate;
  const further = recordedUpTo(timeline, time);
  const contact = stopping
    ? atHit(further, nextIndex(timeline.cursor))
    : undefined;
  if (contact && contact.cursor.time <= time) return contact;
  return {
    ...further,
    cursor: further.recording.cursorAt(Math.min(time, further.end)),
  };
}
