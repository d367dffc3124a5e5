import { formatWithUnit } from '../../../../formats/quantity.ts';
import type { Encounter } from '../../../../physics/encounter.ts';
import {
  add,
  degreesBetween,
  length,
  mix,
  quarterTurn,
  scale,
  subtract,
  unit,
  type Vec,
} from '../../../../physics/vec.ts';
import { awayFrom } from '../../../plot/lines.ts';
import type { LabelMark, Mark } from '../../../plot/marks.ts';
import { labelMark, lineMark } from '../../../plot/shapes.ts';
import type { Frame } from '../../../plot/view.ts';
import type { TwoBallEditor } from '../twoBallProps.ts';

export interface OutcomeScene {
  encounter: Encounter;
  frame: Frame;
  /** The layers that are on. */
  layers: readonly string[];
  editor?: TwoBallEditor;
  outcomeHidden?: boolean;
  /** Whether the encounter is the one seen from the centre of mass. */
  inCmFrame?: boolean;
  showSpeeds?: boolean;
  /** For the `trial` layer: degrees round the circle, from A's velocity before. */
  roundCircle: number;
}

type Words = Pick<LabelMark, 'tex' | 'text' | 'note' | 'face'>;

/** A symbol, with the size of this velocity. */
export function withSpeed(
  { encounter }: OutcomeScene,
  symbol: string,
  velocity: Vec,
): Words {
  const text = formatWithUnit(length(velocity), 'speed', encounter);
  return { tex: `${symbol}=`, text, face: 'number' };
}

/** Words beside the middle of a segment, on the side away from a point. */
export function sideName(
  id: string,
  term: string,
  [from, to]: readonly [Vec, Vec],
  avoid: Vec,
  words: Words,
): LabelMark {
  const spots = [0.6, 0.75, 0.45].map((part) => mix(from, to, part));
  const across = quarterTurn(subtract(to, from));
  const toward = awayFrom(across, subtract(avoid, from));
  return labelMark(id, spots, { term, toward, gap: 7, ...words });
}

/** Whether two sides are long enough to have their angle marked. */
export function haveRoom(frame: Frame, first: Vec, second: Vec): boolean {
  return Math.min(length(first), length(second)) * frame.view.scaleX >= 24;
}

/** The small box that marks a right angle between two sides, if they make one. */
export function cornerMarks(
  frame: Frame,
  at: Vec,
  first: Vec,
  second: Vec,
): Mark[] {
  const isRight = Math.abs(degreesBetween(first, second) - 90) < 0.05;
  if (!isRight || !haveRoom(frame, first, second)) return [];
  const leg = (way: Vec): Vec => scale(unit(way), 15 / frame.view.scaleX);
  const start = add(at, leg(first));
  const box = [start, add(start, leg(second)), add(at, leg(second))];
  return [lineMark('corner', 'fine', box, 'trial')];
}
