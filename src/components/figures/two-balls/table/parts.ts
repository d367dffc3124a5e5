// The layers that take each velocity apart, and put it together again.

import { formatQuantity } from '../../../../formats/quantity.ts';
import { velocityTex } from '../../../../formats/symbols.ts';
import {
  along,
  length,
  mix,
  scale,
  subtract,
  vec,
  type Vec,
} from '../../../../physics/vec.ts';
import { animated, moving, phase, traced } from '../../../plot/layer.ts';
import type { Mark } from '../../../plot/marks.ts';
import { arrowMark, labelMark, lineMark } from '../../../plot/shapes.ts';
import {
  isCramped,
  namedArrow,
  pixels,
  rightAngle,
  shading,
  sideLabel,
  speedWords,
  type Direction,
} from './diagram.ts';
import {
  component,
  perpendiculars,
  resolvedVelocity,
  resultant,
  summand,
  tangentSide,
  tipOf,
  tipToTail,
  vectorWords,
  type BallDiagram,
} from './resolving.ts';
import { contactPoint, perBall, type TableScene } from './tableScene.ts';

/** The way in which the other ball pushes this one. */
function outwards({ encounter, ball }: BallDiagram): Vec {
  return scale(encounter.collision.normal, ball.side === 'a' ? -1 : 1);
}

/** In metres, from the point of contact. */
const FORCE_LENGTH = 0.8;

/** The force on a ball, which is perpendicular to its tangent component. */
function push(diagram: BallDiagram): Mark[] {
  const { encounter, ball, from, frame } = diagram;
  if (!encounter.hit) return [];
  const start = contactPoint(encounter);
  const way = outwards(diagram);
  const end = along(start, way, FORCE_LENGTH);
  const tip = tipOf(
    diagram,
    encounter.collision.parts[ball.index].tangentVector,
  );
  return [
    arrowMark(
      'force',
      'bold',
      along(start, way, pixels(frame, 2)),
      end,
      'impulse',
    ),
    ...rightAngle('square', [start, from, tip], frame, 'impulse'),
    labelMark('name', [end, mix(start, end, 0.8)], {
      term: 'impulse',
      toward: scale(tangentSide(diagram), -1),
      gap: 10,
      text: ball.side === 'a' ? 'force on A' : 'force on B',
    }),
  ];
}

/** A copy of the tangent component moves aside, to be the one after the collision. */
function keptTangent(diagram: BallDiagram, progress: number): Mark[] {
  const { encounter, ball, frame } = diagram;
  const { tangent, tangentVector } = encounter.collision.parts[ball.index];
  if (tangent === 0) return [];
  const way = outwards(diagram);
  const aside =
    pixels(frame, isCramped(frame) ? 14 : 26) * phase(progress, 0, 0.8);
  const from = along(diagram.from, way, aside);
  const tip = tipOf({ ...diagram, from }, tangentVector);
  const tex = velocityTex({ ball: ball.letter, component: 't', after: true });
  return [
    lineMark(
      'level',
      'dotted',
      [tipOf(diagram, tangentVector), tip],
      ball.side,
    ),
    ...namedArrow('after', 'bold', [from, tip], scale(way, -1), {
      ...speedWords(tex, tangent, encounter, frame),
      term: `tangent ${ball.side}`,
      drawn: progress,
    }),
  ];
}

/** Half a figure has no room for level words, so there a component's name runs along it. */
function slantedComponent(diagram: BallDiagram, direction: Direction): Mark[] {
  const way = diagram.encounter.collision[direction];
  return component(diagram, direction).map((mark) =>
    mark.kind === 'label' ? { ...mark, along: way, gap: 5 } : mark,
  );
}

/** Alone, a tangent component is named on the side towards the other ball, which leaves room for its copy. */
function tangentPart(
  diagram: BallDiagram,
  _: number,
  { divide }: TableScene,
): Mark[] {
  if (divide) return slantedComponent(diagram, 'tangent');
  const toward = scale(outwards(diagram), -1);
  return component(diagram, 'tangent').map((mark) =>
    mark.kind === 'label'
      ? { ...mark, at: mark.at.toReversed().slice(1), toward }
      : mark,
  );
}

/** A unit vector is stretched by a component, and the result is read along x and y. */
function vectorAfter(direction: Direction) {
  return (diagram: BallDiagram, progress: number): Mark[] => {
    const { encounter, ball, from, frame } = diagram;
    const parts = encounter.collision.parts[ball.index];
    const vector =
      direction === 'normal' ? parts.normalVectorAfter : parts.tangentVector;
    const tip = tipOf(diagram, vector);
    const unitTip = along(
      from,
      encounter.collision[direction],
      pixels(frame, 30),
    );
    const corner = vec(tip.x, from.y);
    const words = vectorWords(diagram, direction);
    const leg = (axis: keyof Vec, ends: [Vec, Vec], opposite: Vec): Mark[] =>
      length(subtract(...ends)) < pixels(frame, 36)
        ? []
        : [
            sideLabel(axis, ends, subtract(opposite, ends[0]), {
              term: ball.side,
              face: 'number',
              rank: 1.5,
              text: formatQuantity(vector[axis], 'speed', encounter),
            }),
          ];
    const read = phase(progress, 0.55, 1);
    return [
      shading([from, corner, tip], ball.side, progress),
      ...traced(
        [
          lineMark('legs', 'dotted', [from, corner, tip], ball.side),
          ...rightAngle('square', [from, corner, tip], frame, ball.side),
          ...(isCramped(frame)
            ? []
            : [leg('x', [from, corner], tip), leg('y', [corner, tip], from)]
          ).flat(),
          labelMark('name', [tip, mix(from, tip, 0.6)], {
            ...words,
            toward:
              length(vector) > 0
                ? vec(0, subtract(tip, from).y < 0 ? -1 : 1)
                : vec(0, -1),
            gap: 6,
          }),
        ],
        read,
      ),
      arrowMark(
        'arrow',
        'bold',
        from,
        mix(unitTip, tip, phase(progress, 0.1, 0.55)),
        words.term,
      ),
    ];
  };
}

/** The two vectors that the student is to add. Until then, the tangent one is pale and at the centre. */
function summands(
  diagram: BallDiagram,
  _: number,
  { outcomeHidden }: TableScene,
): Mark[] {
  const { encounter, ball, from } = diagram;
  const { normalVectorAfter, tangentVector } =
    encounter.collision.parts[ball.index];
  const pale = arrowMark(
    'pale',
    'medium',
    from,
    tipOf(diagram, tangentVector),
    ball.side,
  );
  return [
    ...summand(diagram, 'normal', from, outcomeHidden ? 'bold' : 'medium'),
    ...(outcomeHidden
      ? [{ ...pale, opacity: 0.25 }]
      : summand(diagram, 'tangent', tipOf(diagram, normalVectorAfter))),
  ];
}

export const PART_LAYERS = {
  shadows: animated(perBall(perpendiculars)),
  componentsOfA: animated(perBall(resolvedVelocity, 'a'), 2.4),
  componentsOfB: animated(perBall(resolvedVelocity, 'b'), 2.4),
  normalParts: perBall((diagram) => slantedComponent(diagram, 'normal')),
  tangentParts: perBall(tangentPart),
  keptTangents: animated(perBall(keptTangent)),
  push: perBall(push),
  newNormalVectors: animated(perBall(vectorAfter('normal')), 1.6),
  tangentVectors: animated(perBall(vectorAfter('tangent')), 1.6),
  summandsOfA: perBall(summands, 'a'),
  resultOfA: animated(perBall(resultant, 'a')),
  sumOfB: moving(perBall(tipToTail, 'b'), 2.2),
  sum: moving(perBall(tipToTail), 2.2),
};
