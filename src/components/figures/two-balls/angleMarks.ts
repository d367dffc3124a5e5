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
import type { Mark } from '../../plot/marks.ts';
import { areaMark, labelMark } from '../../plot/shapes.ts';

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
