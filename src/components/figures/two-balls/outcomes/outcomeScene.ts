import type { Encounter } from '../../../../physics/encounter.ts';
import {
  add,
  degreesBetween,
  length,
  subtract,
  type Vec,
} from '../../../../physics/vec.ts';
import type { LabelMark, Mark } from '../../../plot/marks.ts';
import type { Frame } from '../../../plot/view.ts';
import {
  rightAngle,
  sideLabel,
  speedWords,
  type Words,
} from '../table/diagram.ts';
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

/** A symbol, with the size of this velocity. */
export function withSpeed(
  { encounter, frame }: OutcomeScene,
  symbol: string,
  velocity: Vec,
): Words {
  return speedWords(symbol, length(velocity), encounter, frame);
}

/** Words beside a segment, on the side away from a point. */
export function sideName(
  id: string,
  term: string,
  ends: [Vec, Vec],
  avoid: Vec,
  words: Words,
): LabelMark {
  return sideLabel(id, ends, subtract(avoid, ends[0]), { ...words, term });
}

/** The small square between two sides from a point, if they make a right angle. */
export function cornerMarks(
  frame: Frame,
  at: Vec,
  first: Vec,
  second: Vec,
): Mark[] {
  if (!(Math.abs(degreesBetween(first, second) - 90) < 0.05)) return [];
  return rightAngle(
    'corner',
    [add(at, first), at, add(at, second)],
    frame,
    'trial',
  );
}
