// The normal components all lie on one line. So that none hides another, each
// is drawn in a lane beside it: those before on one side, those after on the other.

import { velocityTex } from '../../../../formats/symbols.ts';
import { along, mix, scale, type Vec } from '../../../../physics/vec.ts';
import { animated, phase } from '../../../plot/layer.ts';
import type { Mark, Stroke } from '../../../plot/marks.ts';
import { arrowMark, labelMark, lineMark } from '../../../plot/shapes.ts';
import { isCramped, pixels, speedWords } from './diagram.ts';
import type { BallDiagram } from './resolving.ts';
import { perBall, type TableScene } from './tableScene.ts';

type Moment = 'before' | 'after';

/** The side of the normal that is uppermost on the page. */
function upperSide({ encounter }: BallDiagram): Vec {
  const { tangent } = encounter.collision;
  return scale(tangent, tangent.y < 0 ? -1 : 1);
}

/** Where a ball's arrow starts. A's lane is the outer one before, and the inner one after, so A is always above B. */
export function laneStart(diagram: BallDiagram, moment: Moment): Vec {
  const { ball, from, frame } = diagram;
  const [first, width] = isCramped(frame)
    ? [18, 27]
    : [0.1 * frame.height, 0.1 * frame.height];
  const isOuter = (ball.side === 'a') === (moment === 'before');
  const offset = pixels(frame, first + (isOuter ? Math.max(width, 27) : 0));
  return along(
    from,
    upperSide(diagram),
    moment === 'before' ? offset : -offset,
  );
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
  return [
    lineMark('tie', 'dotted', [from, tail], ball.side),
    arrowMark('arrow', stroke, tail, tip, term),
    labelMark(
      'size',
      [
        along(tail, normal, size < 0 ? -middle : middle),
        mix(tail, tip, 0.5),
        tip,
      ],
      {
        ...speedWords(tex, size, encounter, frame),
        term,
        along: normal,
        toward: scale(upperSide(diagram), moment === 'before' ? 1 : -1),
        gap: 4,
      },
    ),
  ];
}

function before(
  diagram: BallDiagram,
  _: number,
  { outcomeHidden }: TableScene,
): Mark[] {
  const { encounter, ball } = diagram;
  if (!encounter.hit && !outcomeHidden) return [];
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
