import {
  along,
  mix,
  quarterTurn,
  rotate,
  type Vec,
} from '../../../../physics/vec.ts';
import { lineInSight } from '../../../plot/lines.ts';
import type { Mark } from '../../../plot/marks.ts';
import {
  arrowMark,
  dotMark,
  labelMark,
  lineMark,
  prefixed,
} from '../../../plot/shapes.ts';
import { guideLine, rightAngle, type Direction } from '../table/diagram.ts';
import { contactPoint } from '../table/tableScene.ts';
import { faded, type MethodScene } from './methodScene.ts';
import { frameOfPane } from './panes.ts';

/** The length in metres at which a unit vector is drawn. */
const UNIT = 0.14;

interface Axis {
  direction: Direction;
  way: Vec;
  /** How much of it is drawn. Like the next two, this runs from 0 to 1. */
  drawn: number;
  /** Whether it is the subject. */
  ink: number;
  named: number;
}

/** The unit vectors and the point of contact stay until the velocities are resolved. */
function isNew({ beat }: MethodScene): number {
  return 1 - beat('resolve', 0, 0.4);
}

/** A large figure names the lines again after each construction, in the room that it leaves. */
function keepsNames(scene: MethodScene): number {
  const { beat, isSmall } = scene;
  if (isSmall) return isNew(scene);
  const resolved = beat('resolve', 3.7, 4) - beat('solve', 0, 0.3);
  const added = beat('add', 3.3, 3.6) - beat('leave', 0, 0.3);
  return isNew(scene) + resolved + added + beat('leave', 3.5, 3.9);
}

/** A line through the point of contact, with its unit vector while it is new. */
function axis(scene: MethodScene, line: Axis): Mark[] {
  const { direction, way, drawn, ink, named } = line;
  if (drawn === 0) return [];
  const point = contactPoint(scene.encounter);
  const pane = frameOfPane(scene.frame, scene.table);
  const ends = lineInSight(pane, point, way).map((end) =>
    mix(point, end, drawn),
  );
  const tip = along(point, way, drawn * UNIT);
  const symbol = labelMark('symbol', tip, {
    term: direction,
    toward: quarterTurn(way),
    tex: direction === 'normal' ? '\\hat n' : '\\hat t',
  });
  return prefixed(direction, [
    ...guideLine(direction, ends).flatMap((mark) =>
      faded([mark], mark.kind === 'label' ? named * keepsNames(scene) : 0.7),
    ),
    ...faded(
      [{ ...lineMark('new', 'thin', ends, direction), endless: true }],
      ink,
    ),
    ...faded([arrowMark('unit', 'bold', point, tip, direction)], isNew(scene)),
    ...faded([symbol], named * isNew(scene)),
  ]);
}

/** The point of contact, then the normal, and then the tangent, which turns out of it. */
export function lines(scene: MethodScene): Mark[] {
  const { encounter, frame, beat } = scene;
  if (!encounter.hit) return [];
  const { normal, tangent } = encounter.collision;
  const point = contactPoint(encounter);
  const turn = beat('tangent', 0.2, 1.4);
  const corner = [
    along(point, normal, 1),
    point,
    along(point, tangent, 1),
  ] as const;
  const marked = beat('contact', 1, 1.3);
  return [
    ...axis(scene, {
      direction: 'normal',
      way: normal,
      drawn: beat('normal', 0.3, 1.4),
      ink: 1 - beat('tangent', 0.2, 0.8),
      named: beat('normal', 1.3, 1.6),
    }),
    // It has no part in the solution.
    ...faded(
      axis(scene, {
        direction: 'tangent',
        way: rotate(normal, 90 * turn),
        drawn: Math.ceil(turn),
        ink: isNew(scene),
        named: beat('tangent', 1.4, 1.7),
      }),
      1 - beat('solve', 0, 0.5) + beat('add', 0.6, 1.2),
    ),
    ...faded(
      rightAngle('corner', corner, frame, 'tangent'),
      beat('tangent', 1.3, 1.6) * isNew(scene),
    ),
    ...faded(
      [dotMark('point', point, 5 * marked, 'normal')],
      marked * isNew(scene),
    ),
  ];
}
