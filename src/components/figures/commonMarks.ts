import { add, ORIGIN, subtract, vec, type Vec } from '../../physics/vec.ts';
import type { LabelMark, Mark } from '../plot/marks.ts';
import { dotMark, labelMark } from '../plot/shapes.ts';
import type { Frame } from '../plot/view.ts';

export const UP = vec(0, 1);
export const DOWN = vec(0, -1);
export const LEFT = vec(-1, 0);
export const RIGHT = vec(1, 0);

/** A few words, starting at this pixel: the top left corner unless given. */
export function caption(
  frame: Frame,
  text: string,
  from: Vec = ORIGIN,
): LabelMark {
  const corner = frame.toWorld(add(from, vec(11, 16)));
  const beside = frame.toWorld(add(from, vec(12, 16)));
  return labelMark(`caption-${from.x}-${from.y}`, corner, {
    toward: subtract(beside, corner),
    gap: 0,
    rank: 0,
    fixed: true,
    text,
  });
}

/** A few words that end in the top right corner. */
export function reading(
  frame: Frame,
  text: string,
  { term, inset = 0 }: { term?: string; inset?: number } = {},
): LabelMark {
  const corner = frame.toWorld(vec(frame.width - inset - 11, 16));
  const beside = frame.toWorld(vec(frame.width - inset - 12, 16));
  return {
    ...caption(frame, text),
    id: 'reading',
    at: [corner],
    toward: subtract(beside, corner),
    term,
  };
}

/** A ball's letter, on its centre. */
export function letterMark(
  id: string,
  term: string,
  text: string,
  at: Vec,
): LabelMark {
  return labelMark(id, at, {
    term,
    rank: 0,
    fixed: true,
    text,
    face: 'strong',
  });
}

/** The centre of mass, named on the side given. */
export function centreOfMassMarks(at: Vec, toward: Vec): Mark[] {
  const term = 'momentum';
  return [
    dotMark('dot', at, 5.5, term),
    labelMark('name', at, {
      term,
      toward,
      gap: 11,
      text: 'centre',
      note: 'of mass',
      face: 'tick',
    }),
  ];
}
