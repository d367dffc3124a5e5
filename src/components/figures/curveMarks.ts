import { vec, type Vec } from '../../physics/vec.ts';
import type { Mark, Stroke } from '../plot/marks.ts';
import { dotMark, labelMark } from '../plot/shapes.ts';
import { UP } from './commonMarks.ts';

interface Curve {
  id: string;
  term: string;
  stroke: Stroke;
  opacity?: number;
  times: readonly number[];
  valueAt: (time: number) => number;
  /** The time that the playback has reached. */
  now: number;
}

/** A quantity against time, with a dot at the present moment. */
export function curveMarks({ times, valueAt, now, ...look }: Curve): Mark[] {
  const pointAt = (time: number): Vec => vec(time, valueAt(time));
  return [
    { ...look, kind: 'path', runs: [times.map(pointAt)] },
    { ...dotMark(`now-${look.id}`, pointAt(now), 5, look.term), shape: 'now' },
  ];
}

/** Stands in a graph whose curve would give an answer away. */
export function questionMark(at: Vec): Mark {
  return labelMark('unknown', at, { toward: UP, text: '?', face: 'strong' });
}
