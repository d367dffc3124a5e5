import { range } from 'd3-array';
import {
  add,
  along,
  length,
  mix,
  quarterTurn,
  subtract,
  unit,
  vec,
  type Vec,
} from '../../physics/vec.ts';
import type { ArrowMark, LabelMark, Mark, Stroke } from '../plot/marks.ts';
import { discMark, labelMark, lineMark } from '../plot/shapes.ts';
import { evenView, frameOf, type Frame, type Size } from '../plot/view.ts';
import { letterMark, UP } from './commonMarks.ts';

// The parts of a textbook's diagram.

/** A frame whose world is in pixels, from its centre, with y up. */
export function pixelFrame(size: Size): Frame {
  return frameOf(evenView(1), size);
}

export function ballMarks(
  term: string,
  letter: string,
  at: Vec,
  radius: number,
): Mark[] {
  return [
    discMark(`ball-${term}`, at, radius, term),
    letterMark(`letter-${term}`, term, letter, at),
  ];
}

/** Small words beside a point. */
export function note(
  id: string,
  text: string,
  at: Vec,
  toward: Vec,
  term?: string,
): LabelMark {
  return labelMark(id, at, { term, toward, gap: 4, text, face: 'tick' });
}

interface NamedArrow {
  id: string;
  term: string;
  from: Vec;
  to: Vec;
  text: string;
  /** The side of its middle on which the text stands. Without it, the text is beyond the tip. */
  side?: Vec;
  stroke?: Stroke;
  opacity?: number;
}

export function arrowMarks({
  text,
  side,
  stroke = 'bold',
  ...arrow
}: NamedArrow): [ArrowMark, LabelMark] {
  const { id, term, from, to } = arrow;
  const spots = side ? [mix(from, to, 0.5), mix(from, to, 0.75), to] : [to];
  return [
    { ...arrow, kind: 'arrow', stroke },
    labelMark(`name-${id}`, spots, {
      term,
      toward: side ?? unit(subtract(to, from), UP),
      text,
    }),
  ];
}

/** The outline of the rectangle with these opposite corners. */
export function rectangle(from: Vec, to: Vec): Vec[] {
  return [from, vec(to.x, from.y), to, vec(from.x, to.y), from];
}

/** A fixed surface, hatched on its right as one goes from `from` to `to`. */
export function surfaceMarks(
  id: string,
  from: Vec,
  to: Vec,
  pixel = 1,
  term?: string,
): Mark[] {
  const way = unit(subtract(to, from));
  const slant = add(way, quarterTurn(way));
  const hatches = range(8 * pixel, length(subtract(to, from)), 9 * pixel)
    .map((distance) => along(from, way, distance))
    .map((start) => [start, along(start, slant, -8 * pixel)]);
  return [
    {
      kind: 'path',
      id: `hatching-${id}`,
      term,
      stroke: 'fine',
      opacity: 0.6,
      runs: hatches,
    },
    lineMark(id, 'thin', [from, to], term),
  ];
}
