import {
  add,
  along,
  mix,
  quarterTurn,
  rotate,
  scale,
  type Vec,
} from '../../../../physics/vec.ts';
import { lineInSight, pointsAlong } from '../../../plot/lines.ts';
import type { Mark, Stroke } from '../../../plot/marks.ts';
import {
  arrowMark,
  dotMark,
  labelMark,
  lineMark,
} from '../../../plot/shapes.ts';
import { faded, metres, type MethodScene } from './methodScene.ts';
import { frameOfPane } from './panes.ts';

interface Axis {
  term: 'normal' | 'tangent';
  way: Vec;
  /** Its stroke once it is no longer the subject. */
  stroke: Stroke;
  /** These run from 0 to 1: how much of it is drawn, whether it is the subject, and its names. */
  drawn: number;
  ink: number;
  named: number;
}

function contactPoint({ encounter }: MethodScene): Vec {
  const [{ position, radius }] = encounter.balls;
  return along(position, encounter.collision.normal, radius);
}

/** A line through the point of contact, with its unit vector while it is new. */
function axis(scene: MethodScene, line: Axis): Mark[] {
  const { term, way, stroke, drawn, ink, named } = line;
  const { frame, table, beat, isSmall } = scene;
  if (drawn === 0) return [];
  const point = contactPoint(scene);
  const ends = lineInSight(frameOfPane(frame, table), point, way).map((end) =>
    mix(point, end, drawn),
  );
  const tip = along(point, way, drawn * 0.14);
  const isNew = 1 - beat('resolve', 0, 0.4);
  const isNamed = isSmall
    ? isNew
    : 1 -
      beat('solve', 0, 0.3) +
      beat('add', 1.2, 1.6) -
      beat('leave', 0, 0.3) +
      beat('leave', 3.5, 3.9);
  return [
    { ...lineMark(term, stroke, ends, term), endless: true, opacity: 0.75 },
    ...faded(
      [{ ...lineMark(`new-${term}`, 'thin', ends, term), endless: true }],
      ink,
    ),
    ...faded([arrowMark(`unit-${term}`, 'bold', point, tip, term)], isNew),
    ...faded(
      [
        labelMark(`symbol-${term}`, tip, {
          term,
          toward: quarterTurn(way),
          tex: term === 'normal' ? '\\hat n' : '\\hat t',
        }),
      ],
      named * isNew,
    ),
    ...faded(
      [
        labelMark(`name-${term}`, pointsAlong(ends, [0.9, 0.1, 0.84, 0.16]), {
          along: way,
          toward: quarterTurn(way),
          rank: 2,
          text: term,
        }),
      ],
      named * isNamed,
    ),
  ];
}

/** The point of contact, then the normal, and then the tangent, which turns out of it. */
export function lines(scene: MethodScene): Mark[] {
  const { encounter, beat, isSmall } = scene;
  if (!encounter.hit) return [];
  const { normal, tangent } = encounter.collision;
  const point = contactPoint(scene);
  const turn = beat('tangent', 0.2, 1.4);
  const side = metres(scene, isSmall ? 9 : 14);
  const corner = [normal, add(normal, tangent), tangent].map((way) =>
    along(point, scale(way, -1), side),
  );
  const isNew = 1 - beat('resolve', 0, 0.4);
  return [
    ...axis(scene, {
      term: 'normal',
      way: normal,
      stroke: 'guide',
      drawn: beat('normal', 0.3, 1.4),
      ink: 1 - beat('tangent', 0.2, 0.8),
      named: beat('normal', 1.3, 1.6),
    }),
    ...axis(scene, {
      term: 'tangent',
      way: rotate(normal, 90 * turn),
      stroke: 'dashed',
      drawn: Math.ceil(turn),
      ink: isNew,
      named: beat('tangent', 1.4, 1.7),
    }),
    ...faded(
      [lineMark('corner', 'fine', corner, 'tangent')],
      beat('tangent', 1.3, 1.6) * isNew,
    ),
    ...faded(
      [dotMark('point', point, 5 * beat('contact', 1, 1.3), 'normal')],
      beat('contact', 1, 1.1) * isNew,
    ),
  ];
}
