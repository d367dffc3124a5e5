import { range } from 'd3-array';
import { formatInput } from '../../../../formats/quantity.ts';
import { along, vec, type Vec } from '../../../../physics/vec.ts';
import type { Mark } from '../../../plot/marks.ts';
import {
  areaMark,
  discMark,
  labelMark,
  lineMark,
  prefixed,
} from '../../../plot/shapes.ts';
import type { Frame } from '../../../plot/view.ts';
import { DOWN, letterMark } from '../../commonMarks.ts';
import { PICTURES_FROM } from './limitCases.ts';

// These are in pixels.
/** How far from the right edge the two balls touch. */
const INSET = 120;
const RADIUS_OF_A = 13;
/** B is cut off so far above and below the contact, and so far behind it. */
const SHOWN = { half: 44, depth: 88 };

const SAMPLES = 48;

/** As much of the rim of a ball of this radius as is shown, about the point where it is touched. */
function rimOf(radius: number): Vec[] {
  const most = radius > SHOWN.half ? Math.asin(SHOWN.half / radius) : Math.PI;
  return range(SAMPLES + 1).map((index) => {
    const angle = most * ((2 * index) / SAMPLES - 1);
    return vec(radius * (1 - Math.cos(angle)), radius * Math.sin(angle));
  });
}

/** At the side, A against a heavier B, whose rim is flatter the heavier it is. The wall has its own picture. */
export function growingBall(frame: Frame, ratio: number): Mark[] {
  if (ratio < 1 || ratio === Infinity || frame.width < PICTURES_FROM) return [];
  const pixel = 1 / frame.view.scaleX;
  const contact = frame.toWorld(vec(frame.width - INSET, 0.42 * frame.height));
  const placed = (offset: Vec): Vec => along(contact, offset, pixel);
  const radius = RADIUS_OF_A * Math.sqrt(ratio);
  const { half, depth } = SHOWN;

  function ball(): Mark[] {
    const rim = rimOf(radius);
    const back = radius > half ? [vec(depth, half), vec(depth, -half)] : [];
    return [
      areaMark('b', 'none', 'solid', [...rim, ...back].map(placed), 'b'),
      lineMark('rim', 'thin', rim.map(placed), 'b'),
      letterMark('letter-b', 'b', 'B', placed(vec(Math.min(radius, half), 0))),
    ];
  }

  const centreOfA = placed(vec(-RADIUS_OF_A, 0));
  return prefixed('growing', [
    ...ball(),
    discMark('a', centreOfA, RADIUS_OF_A * pixel, 'a'),
    letterMark('letter-a', 'a', 'A', centreOfA),
    labelMark('name', placed(vec(0, -Math.min(radius, half))), {
      toward: DOWN,
      fixed: true,
      text: `the balls at r = ${formatInput(ratio, 'ratio')}`,
    }),
  ]).map((mark) => ({ ...mark, endless: true }));
}
