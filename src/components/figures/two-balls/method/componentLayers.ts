import { formatWithUnit } from '../../../../formats/quantity.ts';
import { velocityTex } from '../../../../formats/symbols.ts';
import {
  along,
  mix,
  scale,
  subtract,
  unit,
  type Vec,
} from '../../../../physics/vec.ts';
import { traced } from '../../../plot/layer.ts';
import { pointsAlong } from '../../../plot/lines.ts';
import type { Mark } from '../../../plot/marks.ts';
import {
  areaMark,
  arrowMark,
  labelMark,
  lineMark,
  prefixed,
} from '../../../plot/shapes.ts';
import { SIDES, type Side } from '../../sides.ts';
import {
  dimmed,
  faded,
  freeSide,
  tipOf,
  type MethodScene,
} from './methodScene.ts';

/** How far the normal components have gone from their values before to those after. */
export function crossing({ beat }: MethodScene): number {
  return beat('solve', 5.2, 6.9);
}

/** Whether the normal components have their names: before, and after. */
export function normalNames({ beat }: MethodScene): [number, number] {
  return [
    beat('solve', 1.2, 1.5) - beat('solve', 5, 5.3),
    beat('solve', 6.8, 7.1) - beat('add', 0, 0.3),
  ];
}

interface Component {
  component: 'n' | 't';
  after?: boolean;
  value: number;
  ends: [Vec, Vec];
  toward: Vec;
}

function nameOf(scene: MethodScene, ball: Side, part: Component): Mark[] {
  const { component, after, value, ends, toward } = part;
  const tex = velocityTex({ ball: ball.letter, component, after });
  const words = scene.isSmall
    ? { tex }
    : {
        tex: `${tex}=`,
        text: formatWithUnit(value, 'speed', scene.encounter),
      };
  return [
    labelMark(
      `name-${component}-${after}`,
      pointsAlong(ends, [0.6, 0.85, 0.35, 1]),
      {
        ...words,
        term: ball.side,
        face: 'number',
        toward,
      },
    ),
  ];
}

/** The velocity as the diagonal of a rectangle. A's is drawn first. */
function resolved(scene: MethodScene, ball: Side): Mark[] {
  const { encounter, at, beat } = scene;
  const { side, index } = ball;
  const { normal, parts } = encounter.collision;
  const { normalBefore, normalVectorBefore, tangent, tangentVector } =
    parts[index];
  const start = 0.3 + 1.4 * index;
  const during = (from: number, to: number): number =>
    beat('resolve', start + from, start + to);
  const centre = at[side];
  const [tip, onNormal, onTangent] = [
    encounter.balls[index].velocity,
    normalVectorBefore,
    tangentVector,
  ].map((velocity) => tipOf(scene, ball, velocity)) as [Vec, Vec, Vec];

  const rectangle = [
    ...faded(
      [
        areaMark(
          'area',
          'none',
          'tint',
          [centre, onNormal, tip, onTangent],
          side,
        ),
      ],
      during(0.8, 1.3),
    ),
    ...traced(
      [
        lineMark('to-normal', 'dotted', [tip, onNormal], side),
        lineMark('to-tangent', 'dotted', [tip, onTangent], side),
      ],
      during(0, 0.6),
    ),
  ];
  const names = [
    ...nameOf(scene, ball, {
      component: 'n',
      value: normalBefore,
      ends: [centre, onNormal],
      toward: freeSide(scene, ball),
    }),
    ...nameOf(scene, ball, {
      component: 't',
      value: tangent,
      ends: [centre, onTangent],
      toward: scale(normal, normalBefore > 0 ? -1 : 1),
    }),
  ];
  const arrows = traced(
    [
      arrowMark('normal', 'medium', centre, onNormal, side),
      arrowMark('tangent', 'medium', centre, onTangent, side),
    ],
    during(0.5, 1.2),
  );
  return [
    ...faded(rectangle, 1 - beat('solve', 0, 0.5)),
    ...faded(arrows, 1 - beat('solve', 0.3, 0.5)),
    ...faded(names, during(1.1, 1.4) - beat('solve', 0, 0.3)),
  ];
}

export function components(scene: MethodScene): Mark[] {
  if (!scene.encounter.hit || scene.beat('resolve', 0, 0.1) === 0) return [];
  return SIDES.flatMap((ball) => prefixed(ball.side, resolved(scene, ball)));
}

/** The normal component changes, and then the tangent component slides to its tip. */
function added(scene: MethodScene, ball: Side): Mark[] {
  const { encounter, at, arrowScale, beat } = scene;
  const { side, index } = ball;
  const { normal } = encounter.collision;
  const parts = encounter.collision.parts[index];
  const centre = at[side];
  const [former, final] = [
    parts.normalVectorBefore,
    parts.normalVectorAfter,
  ].map((velocity) => tipOf(scene, ball, velocity)) as [Vec, Vec];
  const onNormal = mix(former, final, crossing(scene));
  const tail = mix(centre, final, beat('add', 1.4, 2.3));
  const tip = along(tail, parts.tangentVector, arrowScale);
  const isSubject = 1 - beat('add', 0.6, 1.2);
  const [before, after] = normalNames(scene);
  const named = beat('add', 2.3, 2.7) - beat('leave', 0, 0.3);
  const toward = freeSide(scene, ball);
  const outward = unit(subtract(final, centre), scale(normal, 2 * index - 1));

  return [
    ...faded(
      [areaMark('area', 'none', 'tint', [centre, final, tip], side)],
      beat('add', 2.8, 3.3),
    ),
    ...faded(
      [arrowMark('tangent', 'medium', tail, tip, side)],
      dimmed(isSubject),
    ),
    arrowMark(
      'normal',
      isSubject > 0.5 ? 'bold' : 'medium',
      centre,
      onNormal,
      side,
    ),
    ...faded(
      nameOf(scene, ball, {
        component: 'n',
        value: parts.normalBefore,
        ends: [centre, former],
        toward,
      }),
      before,
    ),
    ...faded(
      nameOf(scene, ball, {
        component: 'n',
        after: true,
        value: parts.normalAfter,
        ends: [centre, final],
        toward,
      }),
      after + named,
    ),
    ...faded(
      nameOf(scene, ball, {
        component: 't',
        value: parts.tangent,
        ends: [tail, tip],
        toward: outward,
      }),
      named,
    ),
  ];
}

export function sums(scene: MethodScene): Mark[] {
  const { encounter, beat } = scene;
  if (!encounter.hit) return [];
  return faded(
    SIDES.flatMap((ball) => prefixed(ball.side, added(scene, ball))),
    beat('solve', 0, 0.3) - beat('leave', 0, 0.6),
  );
}
