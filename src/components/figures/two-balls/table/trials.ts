// What a student drags to answer a question.

import { formatVelocity } from '../../../../formats/quantity.ts';
import {
  add,
  along,
  degreesBetween,
  dot,
  fromDegrees,
  length,
  mix,
  quarterTurn,
  rotate,
  scale,
  subtract,
  toDegrees,
  vec,
  type Vec,
} from '../../../../physics/vec.ts';
import { setSnapped } from '../../../plot/editor.ts';
import { arcAbout, lineInSight } from '../../../plot/lines.ts';
import type { Mark } from '../../../plot/marks.ts';
import {
  arrowMark,
  dotMark,
  labelMark,
  lineMark,
} from '../../../plot/shapes.ts';
import { nudgedAngle } from '../twoBallProps.ts';
import { sideLabel } from './diagram.ts';
import { laneArrow, laneStart } from './lanes.ts';
import { summand, tipOf, type BallDiagram } from './resolving.ts';
import {
  contactPoint,
  perBall,
  type TableScene,
  type Trials,
} from './tableScene.ts';
import { turnedTriangle } from './unitVectors.ts';

interface Dial {
  centre: Vec;
  radius: number;
  /** The direction, in degrees, at which its parameter is 0. */
  zero?: number;
}

/** A handle that goes round a point, and sets an angle. */
function dial(
  scene: TableScene,
  name: keyof Trials,
  { centre, radius, zero = 0 }: Dial,
): Mark[] {
  const { editor, outcomeHidden, trials } = scene;
  if (!editor || !outcomeHidden) return [];
  const degrees = trials[name];
  const way = fromDegrees(zero + degrees);
  return [
    {
      ...editor.handle(name, degrees),
      id: 'handle',
      at: along(centre, way, radius),
      ways: [quarterTurn(way)],
      pivot: centre,
      onDrag: (to) =>
        setSnapped(editor, {
          [name]: toDegrees(rotate(subtract(to, centre), -zero)),
        }),
      onNudge: ({ x, y }) =>
        editor.set({ [name]: nudgedAngle(editor, degrees, y - x) }),
    },
  ];
}

/** A handle that slides along the normal from `start`, and sets a speed. */
function slider(
  scene: TableScene,
  name: keyof Trials,
  start: Vec,
  term: string,
): Mark[] {
  const { editor, outcomeHidden, trials, encounter, arrowScale } = scene;
  if (!editor || !outcomeHidden) return [];
  const { normal } = encounter.collision;
  const speed = trials[name];
  return [
    {
      ...editor.handle(name, speed),
      id: 'handle',
      term,
      at: along(start, normal, speed * arrowScale),
      ways: [normal],
      onDrag: (to) =>
        setSnapped(editor, {
          [name]: dot(subtract(to, start), normal) / arrowScale,
        }),
      onNudge: (steps) =>
        editor.set({
          [name]: editor.nudge(
            name,
            speed,
            Math.sign(dot(steps, normal) || steps.x + steps.y) * length(steps),
          ),
        }),
    },
  ];
}

export const GUESS_LENGTH = 0.62;

/** The way that the student expects B to go. */
function guess(scene: TableScene): Mark[] {
  const { encounter, outcomeHidden, trials } = scene;
  const { position, radius } = encounter.balls[1];
  const way = fromDegrees(trials.guessAngle);
  const from = along(position, way, radius);
  const to = along(position, way, GUESS_LENGTH);
  return [
    arrowMark('arrow', outcomeHidden ? 'bold' : 'thin', from, to, 'trial'),
    labelMark('name', [to, mix(from, to, 0.5)], {
      term: 'trial',
      toward: quarterTurn(scale(way, -1)),
      gap: 10,
      text: 'your guess',
    }),
    ...dial(scene, 'guessAngle', { centre: position, radius: GUESS_LENGTH }),
  ];
}

/** In metres, from the point of contact to the handle of a line. */
export const LINE_REACH = 0.56;

/** A line that turns about the point of contact. */
function trialLine(scene: TableScene): Mark[] {
  const centre = contactPoint(scene.encounter);
  const way = fromDegrees(scene.trials.lineAngle);
  const ends = lineInSight(scene.frame, centre, way);
  return [
    { ...lineMark('line', 'medium', ends, 'trial'), endless: true },
    dotMark('pivot', centre, 4, 'trial'),
    labelMark(
      'name',
      [-0.4, 0.3].map((reach) => along(centre, way, reach)),
      {
        term: 'trial',
        along: way,
        toward: quarterTurn(way),
        text: 'your line',
      },
    ),
    ...dial(scene, 'lineAngle', { centre, radius: LINE_REACH }),
  ];
}

/** A copy of the unit normal's triangle, to be turned. */
function trialTurn(scene: TableScene): Mark[] {
  const { encounter, trials } = scene;
  const [centre, { normal }] = [contactPoint(encounter), encounter.collision];
  const way = rotate(normal, trials.turned);
  return [
    lineMark(
      'rail',
      'dotted',
      arcAbout(centre, 1, toDegrees(normal), 140),
      'trial',
    ),
    ...(trials.turned === 0
      ? []
      : [
          ...turnedTriangle(scene, trials.turned, 'trial'),
          labelMark('name', add(centre, way), {
            term: 'trial',
            toward: way,
            text: 'your copy',
          }),
        ]),
    ...dial(scene, 'turned', { centre, radius: 1, zero: toDegrees(normal) }),
  ];
}

/** A dotted rail along the normal, between two speeds. */
function rail(
  { encounter, arrowScale }: BallDiagram,
  start: Vec,
  speeds: number[],
  term: string,
): Mark {
  const ends = speeds.map((speed) =>
    along(start, encounter.collision.normal, speed * arrowScale),
  );
  return lineMark('rail', 'dotted', ends, term);
}

/** A line from the velocity's tip to a point that slides along the normal. */
function trialFoot(diagram: BallDiagram, _: number, scene: TableScene): Mark[] {
  const { encounter, ball, from } = diagram;
  const { normal } = encounter.collision;
  const { velocity } = encounter.balls[ball.index];
  const tip = tipOf(diagram, velocity);
  const foot = tipOf(diagram, scale(normal, scene.trials.foot));
  const reach =
    length(velocity) * (degreesBetween(velocity, normal) > 90 ? -1 : 1);
  const [first, last] = [-0.3, 1.15].map((part) =>
    tipOf(diagram, scale(normal, part * reach)),
  );
  return [
    lineMark('rail', 'fine', [first ?? from, last ?? from], 'normal'),
    arrowMark('component', 'medium', from, foot, ball.side),
    // From the centre, the line would only hide the velocity.
    ...(scene.trials.foot === 0
      ? []
      : [
          lineMark('line', 'thin', [tip, foot], 'trial'),
          sideLabel('name', [foot, tip], subtract(from, foot), {
            term: 'trial',
            along: subtract(tip, foot),
            rank: 2,
            text: 'your line',
          }),
        ]),
    dotMark('foot', foot, 5.5, 'trial'),
    ...slider(scene, 'foot', from, 'trial'),
  ];
}

/** A normal component after the collision, whose tip slides along its lane. */
function trialPart(diagram: BallDiagram, _: number, scene: TableScene): Mark[] {
  const { encounter, ball } = diagram;
  const name = ball.side === 'a' ? 'trialA' : 'trialB';
  const start = laneStart(diagram, 'after');
  const { a, b } = encounter.before.velocity;
  const spare = 0.12 * Math.abs(a - b);
  const speeds = [Math.min(a, b, 0) - spare, Math.max(a, b, 0) + spare];
  return [
    rail(diagram, start, speeds, ball.side),
    ...laneArrow(diagram, 'after', scene.trials[name], 'bold'),
    ...slider(scene, name, start, ball.side),
  ];
}

/** The tangent arrow, which moves without turning. */
function trialTail(diagram: BallDiagram, _: number, scene: TableScene): Mark[] {
  const { encounter, ball, from, arrowScale } = diagram;
  const { editor, trials } = scene;
  const moved = vec(trials.tailX, trials.tailY);
  const tail = tipOf(diagram, moved);
  const marks = summand(diagram, 'tangent', tail);
  if (!editor) return marks;
  return [
    ...marks,
    {
      ...editor.handle('tailX', moved.x),
      id: 'handle',
      term: ball.side,
      at: tail,
      name: 'Tail of the tangent arrow',
      valueText: `${formatVelocity(moved, encounter)} m/s`,
      onDrag(to) {
        const { x, y } = scale(subtract(to, from), 1 / arrowScale);
        setSnapped(editor, { tailX: x, tailY: y });
      },
      onNudge: ({ x, y }) =>
        editor.set({
          tailX: editor.nudge('tailX', moved.x, x),
          tailY: editor.nudge('tailY', moved.y, y),
        }),
    },
  ];
}

export const TRIAL_LAYERS = {
  guess,
  trialLine,
  trialTurn,
  trialFoot: perBall(trialFoot, 'a'),
  trialParts: perBall(trialPart),
  trialTail: perBall(trialTail, 'a'),
};
