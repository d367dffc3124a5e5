import { formatWithUnit } from '../../../../formats/quantity.ts';
import { add, ORIGIN, scale, vec, type Vec } from '../../../../physics/vec.ts';
import { animated, phase, traced } from '../../../plot/layer.ts';
import { grid as gridLines, pointsAlong } from '../../../plot/lines.ts';
import type { Mark } from '../../../plot/marks.ts';
import {
  arrowMark,
  discMark,
  labelMark,
  prefixed,
} from '../../../plot/shapes.ts';
import { DOWN, LEFT, letterMark, RIGHT, UP } from '../../commonMarks.ts';
import { SIDES } from '../../sides.ts';
import { isCramped, needing, type PlaneScene } from './planeScene.ts';
import { drops } from './points.ts';

// What helps to read a point of the plane.

/** About so many pixels lie between the lines of the grid. */
const GRID_PIXELS = 52;

export function grid({ frame: { bounds, view } }: PlaneScene): Mark[] {
  const spacing = vec(GRID_PIXELS / view.scaleX, GRID_PIXELS / view.scaleY);
  return [{ ...gridLines(bounds, spacing), endless: true }];
}

/** Each velocity as an arrow along its own axis, from which dotted lines lead to the point. */
export const readings = animated(
  ({ encounter }: PlaneScene, progress): Mark[] => {
    const { before } = encounter.plane;
    const tips = { a: vec(before.x, 0), b: vec(0, before.y) };
    // Each name stands on the far side of its axis from the point.
    const aside = {
      a: before.y > 0 ? DOWN : UP,
      b: before.x < 0 ? RIGHT : LEFT,
    };
    const arrows = SIDES.flatMap(({ side, letter }, turn) => {
      const speed = encounter.before.velocity[side];
      const spots = pointsAlong([ORIGIN, tips[side]], [0.55, 0.8, 1]);
      const marks = [
        arrowMark(`arrow-${side}`, 'bold', ORIGIN, tips[side], side),
        labelMark(`name-${side}`, spots, {
          term: side,
          toward: aside[side],
          gap: 10,
          face: 'number',
          tex: `v_${letter}=`,
          text: formatWithUnit(speed, 'speed', encounter),
        }),
      ];
      return traced(marks, phase(progress, turn / 3, (turn + 1) / 3));
    });
    return [...traced(drops(before), phase(progress, 2 / 3, 1)), ...arrows];
  },
  1.8,
);

const QUARTERS = [vec(1, 1), vec(-1, 1), vec(-1, -1), vec(1, -1)];

/** In pixels: a small picture of two balls, and its distance from the corner. */
const PICTURES = {
  usual: { radius: 13, arrow: 40, apart: 50, inset: vec(112, 44) },
  small: { radius: 8, arrow: 21, apart: 24, inset: vec(54, 20) },
};

function squareAround({ encounter }: PlaneScene): Vec[] {
  const { x, y } = encounter.plane.before;
  const corner = scale(vec(1, 1), Math.max(Math.abs(x), Math.abs(y)));
  return [corner, scale(corner, -1)];
}

/** A picture in each corner of how the balls move in that quarter of the plane. The point's own quarter has full ink. */
export const quarters = needing(
  { spans: squareAround, alone: true, even: true },
  ({ encounter, frame }): Mark[] => {
    const { radius, arrow, apart, inset } =
      PICTURES[isCramped(frame) ? 'small' : 'usual'];
    const { before } = encounter.plane;
    return QUARTERS.flatMap((signs, index) => {
      const middle = vec(
        frame.width / 2 + signs.x * (frame.width / 2 - inset.x),
        frame.height / 2 - signs.y * (frame.height / 2 - inset.y),
      );
      const at = (x: number): Vec => frame.toWorld(add(middle, vec(x, 0)));
      const balls = SIDES.flatMap(({ side, letter }): Mark[] => {
        const [x, way] = side === 'a' ? [-apart, signs.x] : [apart, signs.y];
        return [
          arrowMark(
            `arrow-${side}`,
            'medium',
            at(x),
            at(x + way * arrow),
            side,
          ),
          discMark(`ball-${side}`, at(x), radius / frame.view.scaleX, side),
          {
            ...letterMark(`letter-${side}`, side, letter, at(x)),
            face: 'tick',
          },
        ];
      });
      const isHere = signs.x * before.x > 0 && signs.y * before.y > 0;
      return prefixed(index, balls).map((mark) =>
        isHere
          ? mark
          : { ...mark, opacity: mark.kind === 'label' ? 0.75 : 0.4 },
      );
    });
  },
);
