import { formatWithUnit } from '../../../../formats/quantity.ts';
import { velocityTex } from '../../../../formats/symbols.ts';
import {
  allowedCircle,
  largestDeflection,
  widestOutcomes,
} from '../../../../physics/allowedCircle.ts';
import {
  add,
  along,
  degreesBetween,
  length,
  ORIGIN,
  quarterTurn,
  scale,
  subtract,
  unit,
  type Vec,
} from '../../../../physics/vec.ts';
import { awayFrom } from '../../../plot/lines.ts';
import type { Mark } from '../../../plot/marks.ts';
import {
  areaMark,
  arrowMark,
  dotMark,
  labelMark,
  lineMark,
} from '../../../plot/shapes.ts';
import type { Frame } from '../../../plot/view.ts';
import { angleMarks } from '../angleMarks.ts';
import { radiusName } from './layers.ts';
import { arrow, type OutcomeScene } from './outcomeScene.ts';

const B_AFTER = velocityTex({ ball: 'B', after: true, vector: true });

/** Whether two sides are long enough to have their angle marked. */
function haveRoom(frame: Frame, first: Vec, second: Vec): boolean {
  return Math.min(length(first), length(second)) * frame.view.scaleX >= 24;
}

/** The small box that marks a right angle between two sides. */
function cornerMarks(frame: Frame, at: Vec, first: Vec, second: Vec): Mark[] {
  const pixel = 1 / frame.view.scaleX;
  const isRight = Math.abs(degreesBetween(first, second) - 90) < 0.05;
  if (!isRight || !haveRoom(frame, first, second)) return [];
  const leg = (way: Vec): Vec => scale(unit(way), 15 * pixel);
  const start = add(at, leg(first));
  return [
    lineMark(
      'corner',
      'fine',
      [start, add(start, leg(second)), add(at, leg(second))],
      'trial',
    ),
  ];
}

/** B's velocity after, and its angle to A's. */
export function afterB({ encounter, frame }: OutcomeScene): Mark[] {
  const [{ velocity: a }, { velocity: b }] = encounter.collision.after;
  if (!encounter.hit) return [];
  const marks = arrow('b', 'b', b, { tex: B_AFTER });
  if (!haveRoom(frame, a, b)) return marks;
  return [
    ...marks,
    ...cornerMarks(frame, ORIGIN, a, b),
    labelMark('angle', ORIGIN, {
      term: 'trial',
      toward: scale(add(unit(a), unit(b)), -1),
      gap: 10,
      face: 'number',
      text: formatWithUnit(degreesBetween(a, b), 'angle', encounter),
    }),
  ];
}

/** B's velocity after, drawn from the tip of A's. */
export function triangle({ encounter, frame }: OutcomeScene): Mark[] {
  const [{ velocity: a }, { velocity: b }] = encounter.collision.after;
  if (!encounter.hit) return [];
  return [
    arrowMark('b', 'medium', a, add(a, b), 'b'),
    labelMark('name', along(a, b, 0.5), {
      term: 'b',
      toward: awayFrom(quarterTurn(b), a),
      gap: 8,
      tex: B_AFTER,
    }),
    ...cornerMarks(frame, a, scale(a, -1), b),
  ];
}

/** The angle between A's velocities before and after. */
export function deflection({ encounter, frame }: OutcomeScene): Mark[] {
  const before = encounter.balls[0].velocity;
  const after = encounter.collision.after[0].velocity;
  if (!encounter.hit || !length(before) || !length(after)) return [];
  return angleMarks({
    corner: ORIGIN,
    arms: [before, after],
    radius: Math.min(90, frame.width / 6) / frame.view.scaleX,
    text: formatWithUnit(degreesBetween(before, after), 'angle', encounter),
  });
}

/** The two directions that only just touch the circle, and the right triangle that one of them makes. */
export function widest({ encounter, frame }: OutcomeScene): Mark[] {
  const touches = widestOutcomes(encounter);
  const [upper] = touches;
  const { centre, radius } = allowedCircle(encounter);
  if (!upper || radius === 0) return [];
  const back = scale(upper, -1);
  return [
    areaMark('triangle', 'fine', 'wash', [ORIGIN, upper, centre], 'trial'),
    {
      ...lineMark('hypotenuse', 'wide', [ORIGIN, centre], 'momentum'),
      opacity: 0.55,
    },
    lineMark('radius', 'medium', [centre, upper], 'a'),
    radiusName('radius-name', centre, upper, back),
    ...cornerMarks(frame, upper, back, subtract(centre, upper)),
    ...angleMarks({
      corner: ORIGIN,
      arms: [encounter.balls[0].velocity, upper],
      radius: 0.3 * length(upper),
      text: formatWithUnit(largestDeflection(encounter), 'angle', encounter),
    }),
    ...touches.flatMap((touch, side): Mark[] => [
      lineMark(`ray-${side}`, 'dashed', [ORIGIN, scale(touch, 1.7)], 'trial'),
      dotMark(`touch-${side}`, touch, 3.5, 'trial'),
    ]),
  ];
}
