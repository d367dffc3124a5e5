// The normal and the tangent, as lines and as a key in a corner of the figure.

import { formatQuantity } from '../../../../formats/quantity.ts';
import {
  along,
  dot,
  mix,
  quarterTurn,
  scale,
  subtract,
  vec,
  type Vec,
} from '../../../../physics/vec.ts';
import { lineInSight } from '../../../plot/lines.ts';
import type { Mark } from '../../../plot/marks.ts';
import {
  arrowMark,
  labelMark,
  lineMark,
  prefixed,
} from '../../../plot/shapes.ts';
import { RIGHT, UP } from '../../commonMarks.ts';
import { SIDES } from '../../sides.ts';
import {
  guideLine,
  isCramped,
  pixels,
  rightAngle,
  type Direction,
} from './diagram.ts';
import { COMPONENT } from './resolving.ts';
import { contactPoint, type Divide, type TableScene } from './tableScene.ts';

/** The part of a segment that is on the side to which the divide points. */
function beyond(ends: Vec[], { at, way }: Divide): Vec[] {
  const [from, to] = ends;
  if (!from || !to) return [];
  const [first, last] = [
    dot(subtract(from, at), way),
    dot(subtract(to, at), way),
  ];
  if (first < 0 && last < 0) return [];
  const crossing = mix(from, to, first / (first - last));
  return [first < 0 ? crossing : from, last < 0 ? crossing : to];
}

/** Balls that are drawn apart each have a line of their own, through the centre. */
function line(scene: TableScene, direction: Direction, text?: string): Mark[] {
  const { encounter, frame, at, divide } = scene;
  const way = encounter.collision[direction];
  if (!divide)
    return guideLine(
      direction,
      lineInSight(frame, contactPoint(encounter), way),
      text,
    );
  return SIDES.flatMap(({ side }) => {
    const own = { ...divide, way: scale(divide.way, side === 'a' ? -1 : 1) };
    const ends = beyond(lineInSight(frame, at[side], way), own);
    const marks = guideLine(direction, ends, text);
    // One name is enough for two parallel lines.
    return side === 'a'
      ? marks
      : prefixed(
          side,
          marks.filter(({ kind }) => kind !== 'label'),
        );
  });
}

/** The gap between two diagrams. */
export function divideMarks({
  divide,
  frame,
}: Pick<TableScene, 'divide' | 'frame'>): Mark[] {
  if (!divide) return [];
  const ends = lineInSight(frame, divide.at, quarterTurn(divide.way));
  return [{ ...lineMark('divide', 'guide', ends), opacity: 0.4 }];
}

/** The length of a unit vector in the key, in pixels. */
export function compassPixels(frame: TableScene['frame']): number {
  return isCramped(frame) ? 26 : 46;
}

function compassArrow(scene: TableScene, direction: Direction): Mark[] {
  const { encounter, frame, compass } = scene;
  if (!compass) return [];
  const { normal, tangent } = encounter.collision;
  const reach = pixels(frame, compassPixels(frame));
  // The two arrows are centred on the key's pixel, whichever way they point.
  const from = along(
    frame.toWorld(compass),
    mix(normal, tangent, 0.5),
    -0.8 * reach,
  );
  const way = encounter.collision[direction];
  const to = along(from, way, reach);
  const marks = [
    arrowMark('unit', 'thin', from, to, direction),
    ...(direction === 'tangent'
      ? rightAngle(
          'square',
          [along(from, normal, reach / 2), from, to],
          frame,
          direction,
        )
      : []),
    labelMark('unit-name', to, {
      term: direction,
      toward: way,
      gap: 2,
      rank: 0.5,
      tex: `\\hat ${COMPONENT[direction]}`,
      // The dot product multiplies by these two numbers.
      note: scene.layers.includes('products')
        ? `(${formatQuantity(way.x, 'plain', encounter)}, ${formatQuantity(way.y, 'plain', encounter)})`
        : undefined,
    }),
  ];
  return marks.map((mark) => ({ ...mark, endless: true }));
}

/** The x and y directions, in the bottom left corner. */
export function axesKey({ frame }: TableScene): Mark[] {
  const from = frame.toWorld(vec(18, frame.height - 18));
  return (['x', 'y'] as const).flatMap((axis): Mark[] => {
    const way = axis === 'x' ? RIGHT : UP;
    const to = along(from, way, pixels(frame, compassPixels(frame)));
    return [
      { ...arrowMark(`axis-${axis}`, 'fine', from, to), endless: true },
      labelMark(`axis-name-${axis}`, to, {
        toward: way,
        gap: 3,
        rank: 0.5,
        tex: axis,
      }),
    ];
  });
}

const withUnitVector =
  (direction: Direction) =>
  (scene: TableScene): Mark[] => [
    ...line(scene, direction),
    ...compassArrow(scene, direction),
  ];

export const DIRECTION_LAYERS = {
  /** The normal, before it has that name. */
  centres: (scene: TableScene) => line(scene, 'normal', 'line of centres'),
  normalLine: (scene: TableScene) => line(scene, 'normal'),
  tangentLine: (scene: TableScene) => line(scene, 'tangent'),
  normal: withUnitVector('normal'),
  tangent: withUnitVector('tangent'),
};
