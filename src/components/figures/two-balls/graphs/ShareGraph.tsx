import type { ReactNode } from 'react';
import { formatInput, formatWithUnit } from '../../../../formats/quantity.ts';
import { sentences } from '../../../../formats/sentences.ts';
import type { Encounter } from '../../../../physics/encounter.ts';
import {
  energyFractionTransferred,
  NUCLEI,
} from '../../../../physics/massRatio.ts';
import { massRatioOf } from '../../../../physics/ratioSweep.ts';
import { vec, type Vec } from '../../../../physics/vec.ts';
import type { Mark } from '../../../plot/marks.ts';
import { Plot } from '../../../plot/Plot.tsx';
import { areaMark, dotMark, labelMark } from '../../../plot/shapes.ts';
import { useLayers } from '../../../plot/useLayers.ts';
import { caption } from '../../commonMarks.ts';
import { describeOutcome, momentCaption } from '../describe.ts';
import type { TwoBallProps } from '../twoBallProps.ts';
import {
  curveOver,
  heightAxis,
  placeOf,
  ratioAxis,
  ratioCursor,
  ratioFrame,
} from './ratioAxis.ts';

const HEIGHTS = { bottom: 0, top: 1.06 };
const LEVELS = [0, 0.25, 0.5, 0.75, 1];
const CURVE = curveOver(energyFractionTransferred);

function pointAt(ratio: number): Vec {
  return vec(placeOf(ratio), energyFractionTransferred(ratio));
}

function shareAt(ratio: number, encounter: Encounter): string {
  return formatWithUnit(
    100 * energyFractionTransferred(ratio),
    'percent',
    encounter,
  );
}

function nuclei(encounter: Encounter): Mark[] {
  return NUCLEI.flatMap(({ name, ratio }): Mark[] => [
    { ...dotMark(name, pointAt(ratio), 4, 'trial'), hollow: true },
    labelMark(`name-${name}`, pointAt(ratio), {
      term: 'trial',
      toward: vec(1, 0.15),
      gap: 10,
      text: name,
      note: shareAt(ratio, encounter),
    }),
  ]);
}

export const SHARE_LAYERS = { nuclei };

interface ShareGraphProps extends TwoBallProps {
  layers: readonly (keyof typeof SHARE_LAYERS)[];
}

/** The share of A's energy that a resting B takes, against the mass ratio. */
export function ShareGraph(props: ShareGraphProps): ReactNode {
  const { size, encounter, settled, outcomeHidden, editor, layers } = props;
  const frame = ratioFrame(HEIGHTS, size);
  const ratio = massRatioOf(encounter);
  const named =
    layers.includes('nuclei') && NUCLEI.some((one) => one.ratio === ratio);

  const share: Mark[] = [
    areaMark('share', 'medium', 'wash', CURVE, 'energy'),
    ...useLayers(SHARE_LAYERS, layers, encounter, outcomeHidden),
    ...(encounter.hit ? [dotMark('now', pointAt(ratio), 6.5, 'energy')] : []),
  ];
  const value = labelMark('value', pointAt(ratio), {
    term: 'energy',
    toward: vec(ratio < 1 ? -1 : 1, 0.3),
    gap: 12,
    text: shareAt(ratio, encounter),
    face: 'number',
  });
  const marks = [
    caption(
      frame,
      encounter.hit
        ? 'kinetic energy transferred to B, against r'
        : momentCaption(encounter, 0),
    ),
    ...heightAxis(LEVELS, (level) => formatWithUnit(100 * level, 'percent')),
    ...ratioAxis(HEIGHTS, frame),
    ...ratioCursor(ratio, HEIGHTS, editor),
    ...(outcomeHidden ? [] : share),
    ...(outcomeHidden || named || !encounter.hit ? [] : [value]),
  ];

  const held = massRatioOf(settled);
  const description = sentences(
    'A graph shows the fraction of A’s kinetic energy that is transferred to B, if B starts at rest.',
    describeOutcome(
      settled,
      !outcomeHidden &&
        `It peaks for equal masses, and at a ratio of ${formatInput(held, 'ratio')} it is ${shareAt(held, settled)}.`,
    ),
  );
  return <Plot {...{ frame, marks, description }} gesture={editor} />;
}
