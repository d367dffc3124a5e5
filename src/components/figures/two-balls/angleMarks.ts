import {
  along,
  degreesBetween,
  dot,
  fromDegrees,
  mix,
  quarterTurn,
  toDegrees,
  type Vec,
} from '../../../physics/vec.ts';
import { arcAbout } from '../../plot/lines.ts';
import type { LabelMark, Mark } from '../../plot/marks.ts';
import { areaMark, arrowMark, labelMark, lineMark } from '../../plot/shapes.ts';

interface Angle {
  corner: Vec;
  /** The directions of its two arms. */
  arms: readonly [Vec, Vec];
  radius: number;
  text: string;
}

/** The smaller angle between two directions, as a shaded sector with a label. */
export function angleMarks({ corner, arms, radius, text }: Angle): Mark[] {
  const [first, second] = arms;
  const from = toDegrees(first);
  const way = dot(quarterTurn(first), second) < 0 ? -1 : 1;
  const sweep = way * degreesBetween(first, second);
  const middle = fromDegrees(from + sweep / 2);
  const rim = along(corner, middle, radius);
  const sector = [corner, ...arcAbout(corner, radius, from, sweep), corner];
  return [
    areaMark('sector', 'guide', 'wash', sector, 'trial'),
    labelMark('angle', [rim, mix(corner, rim, 0.5)], {
      term: 'trial',
      toward: middle,
      gap: 5,
      face: 'number',
      text,
    }),
  ];
}

interface Turn {
  corner: Vec;
  /** The direction in which it starts. */
  from: Vec;
  /** Anticlockwise. */
  degrees: number;
  radius: number;
  term?: string;
  words?: Pick<LabelMark, 'tex' | 'text' | 'face'>;
}

/** A signed angle, as an arc with an arrowhead. */
export function turnMarks(turn: Turn): Mark[] {
  const { corner, from, degrees, radius, term = 'trial', words } = turn;
  const start = toDegrees(from);
  const at = (part: number): Vec =>
    along(corner, fromDegrees(start + part * degrees), radius);
  const head = Math.min(1, 6 / Math.abs(degrees));
  const marks: Mark[] = [
    lineMark(
      'arc',
      'fine',
      arcAbout(corner, radius, start, degrees * (1 - head)),
      term,
    ),
    arrowMark('head', 'fine', at(1 - head), at(1), term),
  ];
  if (!words) return marks;
  const toward = fromDegrees(start + degrees / 2);
  return [
    ...marks,
    labelMark('angle', [0.5, 0.3, 0.7].map(at), {
      ...words,
      term,
      toward,
      gap: 6,
    }),
  ];
}
