import {
  formatQuantity,
  formatWithUnit,
} from '../../../../formats/quantity.ts';
import {
  along,
  length,
  quarterTurn,
  toDegrees,
  vec,
} from '../../../../physics/vec.ts';
import {
  angleFromNormal,
  positionOnTable,
  TABLE_ORIGIN,
} from '../../../../physics/working.ts';
import { awayFrom } from '../../../plot/lines.ts';
import type { Mark } from '../../../plot/marks.ts';
import { arrowMark, labelMark, lineMark } from '../../../plot/shapes.ts';
import { DOWN, LEFT, RIGHT } from '../../commonMarks.ts';
import { SIDES } from '../../sides.ts';
import { angleMarks } from '../angleMarks.ts';
import type { TableScene } from './tableScene.ts';

/** The x and y axes, with the position of each centre read off them. */
export function positions({ encounter, at, frame }: TableScene): Mark[] {
  const { x: left, y: bottom } = TABLE_ORIGIN;
  const inset = 14 / frame.view.scaleX;
  const ends = {
    x: vec(frame.bounds.right - inset, bottom),
    y: vec(left, frame.bounds.top - inset),
  };
  const axes = (['x', 'y'] as const).flatMap((axis): Mark[] => [
    arrowMark(axis, 'fine', TABLE_ORIGIN, ends[axis]),
    labelMark(`name-${axis}`, ends[axis], {
      toward: axis === 'x' ? vec(-1, 1) : vec(1, -1),
      tex: axis,
      text: '(m)',
    }),
  ]);
  const readings = SIDES.flatMap(({ side, index }): Mark[] => {
    const feet = { x: vec(at[side].x, bottom), y: vec(left, at[side].y) };
    const position = positionOnTable(encounter.balls[index]);
    return [
      lineMark(side, 'dashed', [feet.x, at[side], feet.y], side),
      ...(['x', 'y'] as const).map((axis): Mark =>
        labelMark(`${axis}-${side}`, feet[axis], {
          term: side,
          toward: axis === 'x' ? DOWN : LEFT,
          gap: 4,
          face: 'number',
          text: formatQuantity(position[axis], 'length', encounter),
        }),
      ),
    ];
  });
  return [...axes, ...readings];
}

/** The angle θ from the normal to A's velocity. */
export function angleToNormal({
  encounter,
  at,
  arrowScale,
}: TableScene): Mark[] {
  const { velocity } = encounter.balls[0];
  if (length(velocity) === 0) return [];
  return angleMarks({
    corner: at.a,
    arms: [encounter.collision.normal, velocity],
    radius: 0.42 * length(velocity) * arrowScale,
    text: formatWithUnit(
      angleFromNormal(encounter.collision.parts[0]),
      'angle',
      encounter,
    ),
  }).map((mark) =>
    mark.kind === 'label' ? { ...mark, tex: 'θ=', rank: 0 } : mark,
  );
}

/** The angle from the x direction to the normal, at A's centre as the balls touch. */
export function normalAngle({ encounter }: TableScene): Mark[] {
  const { position: corner, radius } = encounter.balls[0];
  const { normal } = encounter.collision;
  const text = formatWithUnit(toDegrees(normal), 'angle', encounter);
  return [
    lineMark('x', 'dashed', [corner, along(corner, RIGHT, radius)]),
    ...angleMarks({
      corner,
      arms: [RIGHT, normal],
      radius: 0.45 * radius,
      text,
    }),
  ];
}

/** Each velocity after the collision, by its magnitude and its angle from the x axis. */
export function speedsAfter({ encounter, at, arrowScale }: TableScene): Mark[] {
  return SIDES.flatMap(({ side, index }): Mark[] => {
    const { velocity, radius } = encounter.collision.after[index];
    if (length(velocity) === 0) return [];
    const corner = at[side];
    const text = formatWithUnit(toDegrees(velocity), 'angle', encounter);
    const marks: Mark[] = [
      lineMark('x', 'dashed', [corner, along(corner, RIGHT, 0.8 * radius)]),
      ...angleMarks({
        corner,
        arms: [RIGHT, velocity],
        radius: 0.25 * radius,
        text,
      }),
      labelMark('speed', along(corner, velocity, 0.6 * arrowScale), {
        term: side,
        toward: awayFrom(quarterTurn(velocity), RIGHT),
        gap: 8,
        face: 'number',
        text: formatWithUnit(length(velocity), 'speed', encounter),
      }),
    ];
    return marks.map((mark) => ({ ...mark, id: `${mark.id}-${side}` }));
  });
}
