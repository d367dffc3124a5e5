// Positions, angles and speeds, read off the figure.

import { range } from 'd3-array';
import {
  formatQuantity,
  formatWithUnit,
} from '../../../../formats/quantity.ts';
import { velocityTex } from '../../../../formats/symbols.ts';
import { REACH } from '../../../../physics/setup.ts';
import {
  along,
  length,
  toDegrees,
  vec,
  type Vec,
} from '../../../../physics/vec.ts';
import {
  angleFromNormal,
  positionOnTable,
  TABLE_ORIGIN,
} from '../../../../physics/working.ts';
import type { Mark } from '../../../plot/marks.ts';
import { arrowMark, labelMark, lineMark } from '../../../plot/shapes.ts';
import { DOWN, LEFT, RIGHT, UP } from '../../commonMarks.ts';
import { SIDES } from '../../sides.ts';
import { turnMarks } from '../angleMarks.ts';
import {
  equation,
  isCramped,
  pixels,
  sideLabel,
  speedWords,
  type Words,
} from './diagram.ts';
import { tipOf, type BallDiagram } from './resolving.ts';
import { perBall, type TableScene } from './tableScene.ts';
import { triangle } from './unitVectors.ts';

/** Where the two rulers stand, and how far each runs either way. The origin is outside the view. */
export const RULERS = { at: vec(-0.4, -0.3), reach: vec(0.37, 0.27) };

function ruler({ frame }: TableScene, axis: keyof Vec): Mark[] {
  const [way, across] = axis === 'x' ? [RIGHT, UP] : [UP, RIGHT];
  const middle = { ...RULERS.at, [axis]: 0 };
  const reach = RULERS.reach[axis];
  const end = along(middle, way, reach);
  const ticks = range(TABLE_ORIGIN[axis], reach - 0.03, 0.1)
    .filter((place) => place > -reach)
    .map((place) => along(middle, way, place))
    .map((foot) => [foot, along(foot, across, pixels(frame, 5))]);
  return [
    arrowMark(axis, 'fine', along(middle, way, -reach), end),
    { kind: 'path', id: `ticks-${axis}`, stroke: 'guide', runs: ticks },
    labelMark(`name-${axis}`, end, {
      toward: RIGHT,
      rank: 2,
      tex: axis,
      text: '(m)',
    }),
  ];
}

/** Rulers for x and y, with the position of each centre read off them. */
function positions(scene: TableScene): Mark[] {
  const { encounter, at, frame } = scene;
  const readings = SIDES.flatMap(({ side, index, letter }): Mark[] => {
    const feet = {
      x: vec(at[side].x, RULERS.at.y),
      y: vec(RULERS.at.x, at[side].y),
    };
    const position = positionOnTable(encounter.balls[index]);
    const reading = (axis: keyof Vec): Words => {
      const text = formatQuantity(position[axis], 'length', encounter);
      return isCramped(frame)
        ? { text, face: 'number' }
        : equation(`${axis}_${letter}`, text);
    };
    return (['x', 'y'] as const).flatMap((axis) => [
      lineMark(`to-${axis}-${side}`, 'dashed', [at[side], feet[axis]], side),
      labelMark(`${axis}-${side}`, feet[axis], {
        ...reading(axis),
        term: side,
        toward: axis === 'x' ? DOWN : LEFT,
        gap: 4,
      }),
    ]);
  });
  return [...ruler(scene, 'x'), ...ruler(scene, 'y'), ...readings];
}

export function degreeWords(
  { encounter }: Pick<TableScene, 'encounter'>,
  degrees: number,
  tex?: string,
): Words {
  const text = formatWithUnit(degrees, 'angle', encounter);
  return tex ? equation(tex, text) : { text, face: 'number' };
}

/** The angle θ from the normal to the velocity before. */
function angleToNormal(diagram: BallDiagram): Mark[] {
  const { encounter, ball, from, arrowScale } = diagram;
  const speed = length(encounter.balls[ball.index].velocity);
  if (speed === 0) return [];
  const degrees = angleFromNormal(encounter.collision.parts[ball.index]);
  return turnMarks({
    corner: from,
    from: encounter.collision.normal,
    degrees,
    radius: 0.5 * speed * arrowScale,
    words: degreeWords(diagram, degrees, 'θ'),
  });
}

/** An angle from the x direction, which is drawn as a dashed line. */
function angleFromX(
  corner: Vec,
  degrees: number,
  radius: number,
  words: Words,
): Mark[] {
  return [
    lineMark(
      'x',
      'dashed',
      [corner, along(corner, RIGHT, 1.3 * radius)],
      'trial',
    ),
    ...turnMarks({ corner, from: RIGHT, degrees, radius, words }),
  ];
}

/** The angle from the x direction to the normal, at A's centre as the balls touch. */
function normalAngle(scene: TableScene): Mark[] {
  const [a, b] = scene.encounter.balls;
  const degrees = toDegrees(scene.encounter.collision.normal);
  return [
    lineMark('arm', 'guide', [a.position, b.position], 'normal'),
    // A line that is drawn across the figure has its own name.
    ...(scene.layers.includes('normalLine')
      ? []
      : [
          sideLabel('name', [a.position, b.position], RIGHT, {
            along: scene.encounter.collision.normal,
            gap: 4,
            rank: 2,
            text: 'normal',
          }),
        ]),
    ...angleFromX(a.position, degrees, REACH / 3, degreeWords(scene, degrees)),
  ];
}

function speedAfterTex({ ball, encounter }: BallDiagram): string {
  return velocityTex({ ball: ball.letter, after: encounter.hit });
}

/** The velocity after, as the long side of the triangle of its x and y components. */
function legsAfter(diagram: BallDiagram, _: number, scene: TableScene): Mark[] {
  const { encounter, ball, from, frame } = diagram;
  const { velocity } = encounter.collision.after[ball.index];
  if (length(velocity) === 0) return [];
  const leg = (component: keyof Vec): Words =>
    speedWords(
      velocityTex({ ball: ball.letter, after: encounter.hit, component }),
      velocity[component],
      encounter,
      frame,
    );
  // A small figure has no room for level words beside the upright leg, or for the legs' words beside the angle's.
  const cramped = isCramped(frame);
  const legs =
    cramped && scene.layers.includes('speedsAfter')
      ? {}
      : { x: leg('x'), y: { ...leg('y'), along: cramped ? UP : undefined } };
  return triangle(scene, {
    from,
    vector: tipOf({ ...diagram, from: vec(0, 0) }, velocity),
    term: ball.side,
    words: {
      ...legs,
      long: scene.outcomeHidden
        ? equation(speedAfterTex(diagram), '?')
        : undefined,
    },
  });
}

/** The velocity after, by its magnitude and its angle from the x axis. */
function speedAfter(diagram: BallDiagram): Mark[] {
  const { encounter, ball, from, arrowScale, frame } = diagram;
  const { velocity } = encounter.collision.after[ball.index];
  const [speed, degrees] = [length(velocity), toDegrees(velocity)];
  if (speed === 0) return [];
  const inside = vec(velocity.x < 0 ? -1 : 1, velocity.y < 0 ? 1 : -1);
  const radius = Math.min(
    0.6 * speed * arrowScale,
    pixels(frame, isCramped(frame) ? 23 : 52),
  );
  const tex = speedAfterTex(diagram);
  const words = isCramped(frame)
    ? { tex, note: formatWithUnit(speed, 'speed', encounter) }
    : speedWords(tex, speed, encounter, frame);
  return [
    sideLabel('speed', [from, tipOf(diagram, velocity)], inside, {
      ...words,
      term: ball.side,
      rank: 0.5,
    }),
    ...angleFromX(
      from,
      degrees,
      radius,
      degreeWords(diagram, degrees, isCramped(frame) ? undefined : 'φ'),
    ),
  ];
}

export const MEASURE_LAYERS = {
  positions,
  normalAngle,
  angleToNormal: perBall(angleToNormal, 'a'),
  legsAfter: perBall(legsAfter),
  speedsAfter: perBall(speedAfter),
};
