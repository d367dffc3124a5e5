import type { ReactNode } from 'react';
import {
  formatVelocity,
  formatWithUnit,
} from '../../../../formats/quantity.ts';
import { sentences } from '../../../../formats/sentences.ts';
import { allowedCircle } from '../../../../physics/allowedCircle.ts';
import { inMovingFrame } from '../../../../physics/centreOfMass.ts';
import type { Encounter } from '../../../../physics/encounter.ts';
import { add, length, ORIGIN, vec } from '../../../../physics/vec.ts';
import { lineInSight, backgroundGrid } from '../../../plot/lines.ts';
import type { Mark } from '../../../plot/marks.ts';
import { Plot } from '../../../plot/Plot.tsx';
import { useEasedFrame } from '../../../plot/useFrame.ts';
import { useLayers } from '../../../plot/useLayers.ts';
import { fitView, type Size, type View } from '../../../plot/view.ts';
import { caption, RIGHT, UP } from '../../commonMarks.ts';
import { describeOutcome, momentCaption } from '../describe.ts';
import { encounterLike, sized, type TwoBallProps } from '../twoBallProps.ts';
import { afterB, deflection, triangle, widest } from './angleLayers.ts';
import { contactInset } from './contactInset.ts';
import { arrows, circle, marks, opposite, shortcut, sum } from './layers.ts';

// From the bottom up.
export const OUTCOME_LAYERS = {
  circle,
  widest,
  deflection,
  marks,
  shortcut,
  sum,
  opposite,
  afterB,
  triangle,
  arrows,
};

type OutcomeLayer = keyof typeof OUTCOME_LAYERS;

/** These draw a construction of their own, which the change in A's velocity would cross. */
const CONSTRUCTIONS: readonly OutcomeLayer[] = [
  'widest',
  'deflection',
  'marks',
  'sum',
  'opposite',
  'triangle',
];

function viewOf(
  encounter: Encounter,
  layers: readonly OutcomeLayer[],
  size: Size,
  beforeOnly = false,
): View {
  const { centre, radius } = beforeOnly
    ? { centre: ORIGIN, radius: encounter.topSpeed }
    : allowedCircle(encounter);
  const reach = radius || encounter.topSpeed / 2 || 1;
  const corners = [vec(reach, reach), vec(-reach, -reach)].map((corner) =>
    add(centre, corner),
  );
  const speedB = length(encounter.balls[1].velocity);
  const points = [
    ORIGIN,
    ...corners,
    ...(layers.includes('afterB')
      ? [encounter.collision.after[1].velocity]
      : []),
    ...(layers.includes('opposite')
      ? [vec(speedB, speedB), vec(-speedB, -speedB)]
      : []),
  ];
  const margin = vec(
    Math.min(90, size.width / 7),
    Math.min(50, size.height / 7),
  );
  return fitView(points, size, { margin });
}

interface OutcomesProps extends TwoBallProps {
  layers: readonly OutcomeLayer[];

  /** Measures every velocity from the centre of mass. */
  inCmFrame?: boolean;
}

/** Velocities drawn from one origin, with the circle that A's must end on. */
export function Outcomes(props: OutcomesProps): ReactNode {
  const { size, outcomeHidden, editor, layers, inCmFrame } = props;
  // Every layer is about A's velocity after, so naming any of them gives that.
  const beforeOnly = outcomeHidden && layers.length === 0;
  const seen = (from: Encounter): Encounter =>
    inCmFrame
      ? sized(encounterLike(from, inMovingFrame(from.setup, 1)), outcomeHidden)
      : from;
  const [encounter, settled] = [seen(props.encounter), seen(props.settled)];
  const title = inCmFrame
    ? 'velocities in the centre-of-mass frame'
    : 'velocities';
  const showsChange =
    !outcomeHidden && !layers.some((layer) => CONSTRUCTIONS.includes(layer));
  const view = viewOf(settled, layers, size, beforeOnly);
  const frame = useEasedFrame(view, size, [props.settled]);

  const drawn: Mark[] = [
    backgroundGrid(frame),
    {
      kind: 'path',
      id: 'axes',
      stroke: 'guide',
      opacity: 0.5,
      runs: [RIGHT, UP].map((way) => lineInSight(frame, ORIGIN, way)),
    },
    caption(
      frame,
      props.encounter.hit ? title : momentCaption(props.encounter, 0),
    ),
    ...contactInset(encounter, frame),
    ...useLayers(
      OUTCOME_LAYERS,
      ['arrows', ...layers],
      { encounter, frame, editor, beforeOnly, showsChange, inCmFrame },
      outcomeHidden,
    ),
  ];

  const { centre, radius } = allowedCircle(settled);
  const after = formatVelocity(settled.collision.after[0].velocity, settled);
  const description = sentences(
    `A diagram shows ${title}, drawn from one origin.`,
    !outcomeHidden &&
      settled.hit &&
      settled.setup.restitution === 1 &&
      `A’s lies on a circle of radius ${formatWithUnit(radius, 'speed', settled)} about ${formatVelocity(centre, settled)}.`,
    describeOutcome(
      props.settled,
      !beforeOnly && `After the collision, A’s velocity is ${after} m/s.`,
    ),
  );
  return <Plot {...{ frame, description }} marks={drawn} gesture={editor} />;
}
