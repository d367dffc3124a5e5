import type { ReactNode } from 'react';
import { formatWithUnit } from '../../../../formats/quantity.ts';
import { sentences } from '../../../../formats/sentences.ts';
import type { Encounter } from '../../../../physics/encounter.ts';
import {
  centreOfMassEnergy,
  energyAtRelative,
  relativeEnergy,
  relativeEnergyAfter,
} from '../../../../physics/energyLoss.ts';
import { vec } from '../../../../physics/vec.ts';
import type { Mark } from '../../../plot/marks.ts';
import { Plot } from '../../../plot/Plot.tsx';
import { labelMark, lineMark } from '../../../plot/shapes.ts';
import { useEasedFrame } from '../../../plot/useFrame.ts';
import { useLayers } from '../../../plot/useLayers.ts';
import { graphView } from '../../../plot/view.ts';
import { caption, DOWN } from '../../commonMarks.ts';
import { describeOutcome } from '../describe.ts';
import type { TwoBallProps } from '../twoBallProps.ts';
import { CURVE_LAYERS } from './curveLayers.ts';

interface EnergyCurveProps extends TwoBallProps {
  layers: readonly (keyof typeof CURVE_LAYERS)[];
}

function describe(encounter: Encounter, showsAfter: boolean): string {
  const [kept, start, end] = [
    centreOfMassEnergy,
    relativeEnergy,
    relativeEnergyAfter,
  ].map((of) => formatWithUnit(of(encounter), 'energy', encounter));
  return sentences(
    'A graph of the total kinetic energy against the relative velocity is a parabola.',
    `Its lowest point is the energy of the centre of mass, ${kept}.`,
    `Before the collision, the relative motion adds ${start}.`,
    describeOutcome(
      encounter,
      showsAfter && `After the collision, it adds ${end}.`,
    ),
  );
}

/** The kinetic energy that the balls have at each relative velocity, with the same momentum. */
export function EnergyCurve(props: EnergyCurveProps): ReactNode {
  const { size, encounter, settled, layers, outcomeHidden } = props;
  const showsAfter = layers.includes('after');
  const growth = showsAfter ? Math.max(1, encounter.setup.restitution) : 1;
  const speed =
    Math.abs(encounter.collision.approachSpeed) || encounter.topSpeed || 1;
  const reach = 1.07 * growth * speed;
  const top = energyAtRelative(encounter, reach) || 1;
  const side = size.width / 7;
  const view = graphView({ left: -reach, right: reach, bottom: 0, top }, size, {
    left: side / 2,
    right: side,
    bottom: 48,
    top: 26,
  });
  const frame = useEasedFrame(view, size, [settled, showsAfter]);

  const { left, right } = frame.bounds;

  const axes: Mark[] = [
    {
      ...lineMark('axes', 'guide', []),
      runs: [
        [vec(left, 0), vec(right, 0)],
        [vec(0, 0), vec(0, top)],
      ],
    },
    labelMark('name-y', vec(0, top), {
      toward: vec(0, 1),
      gap: 3,
      term: 'energy',
      text: 'kinetic energy',
    }),
    labelMark('name-x', vec(0, 0), {
      toward: DOWN,
      rank: 0.5,
      face: 'number',
      text: '0',
      note: 'relative velocity',
    }),
  ];
  const marks = [
    ...axes,
    ...(encounter.hit ? [] : [caption(frame, 'no collision')]),
    ...useLayers(
      CURVE_LAYERS,
      ['curve', ...layers],
      { encounter, frame, layers, reach },
      outcomeHidden,
    ),
  ];
  return (
    <Plot {...{ frame, marks }} description={describe(settled, showsAfter)} />
  );
}
