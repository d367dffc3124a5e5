import { range } from 'd3-array';
import type { Cursor, Recording } from './recording.ts';

/**
 * The places up to `cursor` between which every ball goes straight, from `since`
 * on. If there are more than `most`, it gives the latest.
 */
export function turnsBefore(
  recording: Recording,
  cursor: Cursor,
  since: number,
  most: number,
): Cursor[] {
  const turns = [cursor];
  const from = Math.max(since, recording.first.time);
  let hit = recording.hit(cursor.passed - 1);
  while (hit && hit.time >= from && turns.length < most) {
    if (hit.time < turns.at(-1)!.time)
      turns.push({ time: hit.time, passed: hit.index + 1 });
    hit = recording.hit(hit.index - 1);
  }
  if (turns.length < most) turns.push(recording.cursorAt(from));
  return turns.reverse();
}

/**
 * Places from which to draw a graph up to `end`: both sides of each collision,
 * or `most` evenly spaced ones if there are too many collisions for that.
 */
export function graphPlaces(
  recording: Recording,
  end: number,
  most: number,
): Cursor[] {
  const { first } = recording;
  const last = recording.cursorAt(end);
  if (2 * (last.passed - first.passed) > most) {
    return range(most + 1).map((step) =>
      recording.cursorAt(first.time + ((end - first.time) * step) / most),
    );
  }
  const sides = recording.hits
    .slice(0, last.passed - first.passed)
    .flatMap(({ time, index }) => [
      { time, passed: index },
      { time, passed: index + 1 },
    ]);
  return [first, ...sides, last];
}
