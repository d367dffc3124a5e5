import {
  along,
  mix,
  quarterTurn,
  subtract,
  unit,
  type Vec,
} from '../../physics/vec.ts';
import type { PathMark } from '../plot/marks.ts';
import type { Frame } from '../plot/view.ts';

// Their ticks are square to the line on the screen, whatever the scales of the axes.

interface Length {
  id: string;
  term?: string;
  from: Vec;
  to: Vec;
}

/** A short stroke across a line, so many pixels along it from a point. */
function across(frame: Frame, line: Length, at: Vec, pixels = 0): Vec[] {
  const { toScreen, toWorld } = frame;
  const way = unit(subtract(toScreen(line.to), toScreen(line.from)));
  const middle = along(toScreen(at), way, pixels);
  return [-6, 6].map((side) => toWorld(along(middle, quarterTurn(way), side)));
}

/** A measured length: a line with a tick at each end. */
export function lengthMark(frame: Frame, line: Length): PathMark {
  const { id, term, from, to } = line;
  const runs = [[from, to], across(frame, line, from), across(frame, line, to)];
  return { kind: 'path', id, term, stroke: 'thin', runs };
}

/** The two ticks by which geometry says that lengths are equal. */
export function equalTicks(frame: Frame, line: Length): PathMark {
  const { id, term, from, to } = line;
  const middle = mix(from, to, 0.5);
  const runs = [-2.5, 2.5].map((pixels) => across(frame, line, middle, pixels));
  return { kind: 'path', id, term, stroke: 'thin', runs };
}
