// One ball's velocity, taken apart and put together again. Each drawing is
// constructed as `progress` runs from 0 to 1.

import { velocityTex } from '../../../../formats/symbols.ts';
import type { Encounter } from '../../../../physics/encounter.ts';
import {
  along,
  dot,
  mix,
  scale,
  subtract,
  vec,
  type Vec,
} from '../../../../physics/vec.ts';
import { phase, traced } from '../../../plot/layer.ts';
import type { Mark, Stroke } from '../../../plot/marks.ts';
import { arrowMark, labelMark, lineMark } from '../../../plot/shapes.ts';
import type { Frame } from '../../../plot/view.ts';
import type { Side } from '../../sides.ts';
import {
  isCramped,
  namedArrow,
  rightAngle,
  shading,
  sideLabel,
  speedWords,
  velocityWords,
  type Direction,
  type Words,
} from './diagram.ts';

export interface BallDiagram {
  encounter: Encounter;
  ball: Side;
  /** Where its arrows start. */
  from: Vec;
  /** The length of arrow for each m/s. */
  arrowScale: number;
  frame: Frame;
}

export function tipOf({ from, arrowScale }: BallDiagram, velocity: Vec): Vec {
  return along(from, velocity, arrowScale);
}

export const COMPONENT = { normal: 'n', tangent: 't' } as const;

/** A component's direction, turned round if the component is negative. */
function pointing(way: Vec, component: number): Vec {
  return scale(way, component < 0 ? -1 : 1);
}

/** The side of a ball's normal on which its tangent component lies. */
export function tangentSide({ encounter, ball }: BallDiagram): Vec {
  const { tangent, parts } = encounter.collision;
  return pointing(tangent, parts[ball.index].tangent);
}

/** One component of the velocity before, as an arrow with its value. */
export function component(diagram: BallDiagram, direction: Direction): Mark[] {
  const { encounter, ball, from, frame } = diagram;
  const { normal, parts } = encounter.collision;
  const own = parts[ball.index];
  const [size, vector, inside] =
    direction === 'normal'
      ? [own.normalBefore, own.normalVectorBefore, tangentSide(diagram)]
      : [own.tangent, own.tangentVector, pointing(normal, own.normalBefore)];
  const tex = velocityTex({
    ball: ball.letter,
    component: COMPONENT[direction],
  });
  return namedArrow(
    direction,
    'medium',
    [from, tipOf(diagram, vector)],
    inside,
    {
      ...speedWords(tex, size, encounter, frame),
      term: `${direction} ${ball.side}`,
    },
  );
}

/** The rest of the rectangle: a perpendicular from the velocity's tip to each component. */
export function perpendiculars(diagram: BallDiagram, progress = 1): Mark[] {
  const { encounter, ball, from, frame } = diagram;
  const parts = encounter.collision.parts[ball.index];
  const tip = tipOf(diagram, encounter.balls[ball.index].velocity);
  const onNormal = tipOf(diagram, parts.normalVectorBefore);
  const onTangent = tipOf(diagram, parts.tangentVector);
  const drop = (id: string, foot: Vec, start: number): Mark[] => [
    ...traced(
      [lineMark(id, 'dotted', [tip, foot], ball.side)],
      phase(progress, start, start + 0.22),
    ),
    ...traced(
      rightAngle(`${id}-square`, [tip, foot, from], frame, ball.side),
      phase(progress, start + 0.2, start + 0.3),
    ),
  ];
  return [
    shading([from, onNormal, tip, onTangent], ball.side, progress),
    ...drop('to-normal', onNormal, 0),
    // The second perpendicular needs a line through the centre to fall on.
    ...traced(
      [lineMark('axis', 'dashed', [from, onTangent], 'tangent')],
      phase(progress, 0.35, 0.55),
    ),
    ...drop('to-tangent', onTangent, 0.5),
  ];
}

/** The rectangle of which the velocity before is the diagonal. It does not draw that velocity. */
export function resolvedVelocity(diagram: BallDiagram, progress = 1): Mark[] {
  return [
    ...perpendiculars(diagram, progress),
    ...traced(component(diagram, 'normal'), phase(progress, 0.22, 0.5)),
    ...traced(component(diagram, 'tangent'), phase(progress, 0.72, 1)),
  ];
}

/** A component after the collision times its unit vector, with the x and y of the result. */
export function vectorWords(diagram: BallDiagram, direction: Direction): Words {
  const { encounter, ball } = diagram;
  const parts = encounter.collision.parts[ball.index];
  const vector =
    direction === 'normal' ? parts.normalVectorAfter : parts.tangentVector;
  const letter = COMPONENT[direction];
  const size = velocityTex({
    ball: ball.letter,
    component: letter,
    after: encounter.hit,
  });
  return {
    ...velocityWords(`${size}\\,\\hat ${letter}`, vector, encounter, true),
    term: `${direction} ${ball.side}`,
  };
}

/** One of the two arrows that add up to the velocity after, starting at `tail`. */
export function summand(
  diagram: BallDiagram,
  direction: Direction,
  tail: Vec,
  stroke: Stroke = 'medium',
): Mark[] {
  const { encounter, ball, frame } = diagram;
  const { normal, parts } = encounter.collision;
  const { normalVectorAfter, tangentVector } = parts[ball.index];
  // Each arrow is named on the side away from the other, wherever the tangent one starts.
  const toNormal = subtract(
    tipOf(diagram, scale(normalVectorAfter, 0.5)),
    tail,
  );
  const [vector, inside] =
    direction === 'normal'
      ? [normalVectorAfter, tangentSide(diagram)]
      : [tangentVector, pointing(normal, dot(toNormal, normal))];
  const { note, ...name } = vectorWords(diagram, direction);
  const tip = tipOf({ ...diagram, from: tail }, vector);
  return namedArrow(direction, stroke, [tail, tip], inside, {
    ...name,
    note: isCramped(frame) ? undefined : note,
    rank: 2,
  });
}

/** The velocity after, as the third side of the triangle that its two vectors make. */
export function resultant(diagram: BallDiagram, progress = 1): Mark[] {
  const { encounter, ball, from, frame } = diagram;
  const { parts, after } = encounter.collision;
  const { velocity } = after[ball.index];
  const bend = tipOf(diagram, parts[ball.index].normalVectorAfter);
  const tip = tipOf(diagram, velocity);
  const tex = velocityTex({
    ball: ball.letter,
    after: encounter.hit,
    vector: true,
  });
  const words = {
    ...velocityWords(tex, velocity, encounter, isCramped(frame)),
    term: ball.side,
  };
  return [
    shading([from, bend, tip], ball.side, progress),
    ...traced(
      [
        ...rightAngle('square', [from, bend, tip], frame, ball.side),
        arrowMark('sum', 'bold', from, tip, ball.side),
        // A steep arrow is named beyond its tip, and a shallow one beside it.
        Math.abs(velocity.y) > Math.abs(velocity.x)
          ? labelMark('sum-name', [tip, mix(from, tip, 0.6)], {
              ...words,
              toward: vec(0, velocity.y),
            })
          : sideLabel('sum-name', [from, tip], subtract(bend, from), words),
      ],
      progress,
    ),
  ];
}

/** The tangent arrow slides to the tip of the new normal arrow, and their sum is drawn. */
export function tipToTail(diagram: BallDiagram, progress = 1): Mark[] {
  const { encounter, ball, from } = diagram;
  const { normalVectorAfter } = encounter.collision.parts[ball.index];
  const bend = tipOf(diagram, normalVectorAfter);
  return [
    ...summand(diagram, 'normal', from),
    ...summand(diagram, 'tangent', mix(from, bend, phase(progress, 0.15, 0.6))),
    ...resultant(diagram, phase(progress, 0.62, 1)),
  ];
}
