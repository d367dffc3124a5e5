// The normal components all lie on one line. So that none hides another, each
// is drawn in a lane beside it: those before on one side, those after on the other.

import { velocityTex } from '../../../../formats/symbols.ts';
import { along, mix, scale, type Vec } from '../../../../physics/vec.ts';
import { animated, phase } from '../../../plot/layer.ts';
import { lineInSight, pointsAlong } from '../../../plot/lines.ts';
import type { Mark, Stroke } from '../../../plot/marks.ts';
import {
  areaMark,
  arrowMark,
  labelMark,
  lineMark,
} from '../../../plot/shapes.ts';
import { isCramped, pixels, speedWords } from './diagram.ts';
import type { BallDiagram } from './resolving.ts';
import { perBall, type TableScene } from './tableScene.ts';

type Moment = 'before' | 'after';

const SIGNS = { before: 1, after: -1 };

/** How far from the normal the inner lanes are, and how far the outer ones are from them. */
function spacingOf({
  encounter,
  frame,
}: Pick<BallDiagram, 'encounter' | 'frame'>): { first: number; width: number } {
  const [a, b] = encounter.balls;
  return {
    first: Math.max(a.radius, b.radius) + pixels(frame, 0.035 * frame.height),
    width: pixels(
      frame,
      Math.max(26, 0.125 * Math.min(frame.height, 0.7 * frame.width)),
    ),
  };
}

/** Where a ball's arrow starts. A's lane is the outer one before, and the inner one after, so A is always above B. */
export function laneStart(diagram: BallDiagram, moment: Moment): Vec {
  const { encounter, ball, from } = diagram;
  const { first, width } = spacingOf(diagram);
  const isOuter = (ball.side === 'a') === (moment === 'before');
  const offset = SIGNS[moment] * (first + (isOuter ? width : 0));
  return along(from, encounter.collision.tangent, offset);
}

/** A named band under the two lanes of each moment, like a track. */
export function laneBands(scene: TableScene): Mark[] {
  const { encounter, frame, layers, at } = scene;
  if (!layers.includes('formerNormalParts')) return [];
  const hasAfter =
    layers.includes('trialParts') ||
    (layers.includes('newNormalParts') && encounter.hit);
  const moments: Moment[] = hasAfter ? ['before', 'after'] : ['before'];
  const { normal, tangent } = encounter.collision;
  const { first, width } = spacingOf(scene);
  const reach = pixels(frame, frame.width + frame.height);
  return moments.flatMap((moment): Mark[] => {
    const edge = (lanes: number): Vec =>
      along(at.a, tangent, SIGNS[moment] * (first + lanes * width));
    const [near, far] = [edge(-0.3), edge(1.9)];
    const corners = [
      along(near, normal, -reach),
      along(near, normal, reach),
      along(far, normal, reach),
      along(far, normal, -reach),
    ];
    const ends = lineInSight(frame, edge(0.8), normal);
    return [
      { ...areaMark(`band-${moment}`, 'none', 'wash', corners), opacity: 0.8 },
      labelMark(
        `band-name-${moment}`,
        pointsAlong(ends, [0.09, 0.91, 0.16, 0.84]),
        { along: normal, rank: 2.5, text: moment },
      ),
    ];
  });
}

/** A normal component of this size, as an arrow that is tied to its ball's centre. */
export function laneArrow(
  diagram: BallDiagram,
  moment: Moment,
  size: number,
  stroke: Stroke,
  tail = laneStart(diagram, moment),
): Mark[] {
  const { encounter, ball, from, arrowScale, frame } = diagram;
  const { normal } = encounter.collision;
  const tip = along(tail, normal, size * arrowScale);
  const term = `normal ${ball.side}`;
  const tex = velocityTex({
    ball: ball.letter,
    component: 'n',
    after: moment === 'after',
  });
  // A short arrow's words would otherwise lie across the line to its ball.
  const middle = Math.max(
    Math.abs(size * arrowScale) / 2,
    pixels(frame, isCramped(frame) ? 46 : 70),
  );
  const offset = size < 0 ? -middle : middle;
  // With no arrow, the words stand clear of the handle, away from the other ball.
  const aside = (ball.side === 'a' ? -1 : 1) * (middle + pixels(frame, 24));
  const spots =
    size === 0
      ? [along(tail, normal, aside)]
      : [along(tail, normal, offset), along(tail, normal, -offset), tip];
  return [
    lineMark('tie', 'dotted', [from, tail], ball.side),
    arrowMark('arrow', stroke, tail, tip, term),
    labelMark('size', spots, {
      ...speedWords(tex, size, encounter, frame),
      term,
      along: normal,
      toward: scale(encounter.collision.tangent, SIGNS[moment]),
      gap: 4,
    }),
  ];
}

function before(diagram: BallDiagram): Mark[] {
  const { encounter, ball } = diagram;
  return laneArrow(
    diagram,
    'before',
    encounter.before.velocity[ball.side],
    'medium',
  );
}

/** A copy of the component before crosses the normal, and changes as the collision changes it. */
function after(diagram: BallDiagram, progress: number): Mark[] {
  const { encounter, ball } = diagram;
  if (!encounter.hit) return [];
  const [old, changed] = [
    encounter.before.velocity[ball.side],
    encounter.after.velocity[ball.side],
  ];
  const tail = mix(
    laneStart(diagram, 'before'),
    laneStart(diagram, 'after'),
    phase(progress, 0, 0.4),
  );
  const size =
    progress < 1
      ? old + (changed - old) * phase(progress, 0.45, 0.85)
      : changed;
  return laneArrow(diagram, 'after', size, 'bold', tail).map((mark) =>
    mark.kind === 'label'
      ? { ...mark, opacity: phase(progress, 0.85, 1) }
      : mark,
  );
}

export const LANE_LAYERS = {
  formerNormalParts: perBall(before),
  newNormalParts: animated(perBall(after), 2),
};
