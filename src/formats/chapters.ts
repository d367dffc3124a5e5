import type { Values } from './parameter.ts';

// Playback time runs from −1 to 1, and each chapter has an equal share of it.

/** A named stretch of a timeline. The student knows it as a stage. */
export interface Chapter<V = Values> {
  id: string;
  name: string;
  /** How long it takes to watch. */
  seconds: (values: V) => number;
}

type Chapters = readonly Pick<Chapter, 'id'>[];

/** The time at which so many chapters have been played. */
export function timeAfter(chapters: Chapters, played: number): number {
  return (2 * played) / chapters.length - 1;
}

/** How many chapters have been played by this time, with the part of one. */
export function playedBy(chapters: Chapters, time: number): number {
  const played = ((time + 1) * chapters.length) / 2;
  // A stop must come out whole, whatever the rounding of its time.
  return Math.round(played * 1e9) / 1e9;
}

/** The index of the chapter that is showing. A chapter's end belongs to it. */
export function indexAt(chapters: Chapters, time: number): number {
  return Math.max(0, Math.ceil(playedBy(chapters, time)) - 1);
}

/** The index of the first chapter that has not ended, or their number if all have. */
export function indexAhead(chapters: Chapters, time: number): number {
  return Math.floor(playedBy(chapters, time));
}

/** How much of one chapter has been played, from 0 to 1. */
export function progressOf(
  chapters: Chapters,
  id: string,
  time: number,
): number {
  const index = chapters.findIndex((chapter) => chapter.id === id);
  return Math.min(1, Math.max(0, playedBy(chapters, time) - index));
}
