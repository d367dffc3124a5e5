import { progressOf } from '../../../../formats/chapters.ts';
import { phase } from '../../../plot/layer.ts';

/** The method in order. The `note` is shown under the `title` where there is room. */
export const SCRIPT = [
  {
    id: 'approach',
    name: 'Approach',
    seconds: 1.3,
    title: 'Two balls approach',
    note: 'We know their masses and their velocities.',
  },
  {
    id: 'contact',
    name: 'Contact',
    seconds: 2.3,
    title: 'They touch at one point',
    note: 'We stop the motion at this moment.',
  },
  {
    id: 'normal',
    name: 'Normal',
    seconds: 2.2,
    title: 'Draw the normal',
    note: 'The force acts along this line of centres.',
  },
  {
    id: 'tangent',
    name: 'Tangent',
    seconds: 2.3,
    title: 'Draw the tangent',
    note: 'No force acts along this line.',
  },
  {
    id: 'resolve',
    name: 'Resolve',
    seconds: 4.6,
    title: 'Resolve each velocity',
    note: 'Find its normal and tangent components.',
  },
  {
    id: 'solve',
    name: 'Solve',
    seconds: 8,
    title: 'Solve along the normal',
    note: 'Only two points conserve momentum and energy.',
  },
  {
    id: 'add',
    name: 'Add',
    seconds: 4.3,
    title: 'Add the components',
    note: 'The tangent components have not changed.',
  },
  {
    id: 'leave',
    name: 'Leave',
    seconds: 4.2,
    title: 'The balls leave',
    note: 'Each ball moves away with its new velocity.',
  },
] as const;

export type ChapterId = (typeof SCRIPT)[number]['id'];

/** The eased progress of what happens between these two seconds of a chapter. */
export type Beat = (chapter: ChapterId, from: number, to: number) => number;

function secondsInto(id: ChapterId, time: number): number {
  const { seconds = 0 } = SCRIPT.find((chapter) => chapter.id === id) ?? {};
  return seconds * progressOf(SCRIPT, id, time);
}

export function beatAt(time: number): Beat {
  return (chapter, from, to) => phase(secondsInto(chapter, time), from, to);
}

/** The same, but even, for a construction that eases its own parts. */
export function elapsedAt(time: number): Beat {
  return (chapter, from, to) =>
    Math.min(1, Math.max(0, (secondsInto(chapter, time) - from) / (to - from)));
}

/** The balls are shown from this time of `ballsAt` before contact, until as long after it. */
export const RUN = 0.95;

/** The seconds for which they move, on their way in and on their way out. */
const MOVING = 2.3;

/** They wait this long for the construction to be cleared away. */
const WAITING = 0.3;

/** The time for `ballsAt`. It runs evenly, and stands still while the problem is solved. */
export function runTimeAt(time: number): number {
  const wayIn = secondsInto('approach', time) + secondsInto('contact', time);
  const wayOut = Math.max(0, secondsInto('leave', time) - WAITING);
  return RUN * (Math.min(1, wayIn / MOVING) + Math.min(1, wayOut / MOVING) - 1);
}
