import { range } from 'd3-array';
import type { ReactNode } from 'react';
import { sentences } from '../../../formats/sentences.ts';
import type { GasSetup } from '../../../physics/gas/gasScene.ts';
import { BINS, binWidth } from '../../../physics/gas/speeds.ts';
import { peakSpeed, speedDensity } from '../../../physics/gas/theory.ts';
import { vec, type Vec } from '../../../physics/vec.ts';
import { graphOf } from '../../plot/graph.ts';
import type { Mark } from '../../plot/marks.ts';
import { Plot } from '../../plot/Plot.tsx';
import { labelMark, lineMark } from '../../plot/shapes.ts';
import { useLayers } from '../../plot/useLayers.ts';
import { reading, RIGHT } from '../commonMarks.ts';
import { strengthOf } from './discTones.ts';
import { percent, type GasProps } from './gasProps.ts';

/** Theory's share of the discs in a bin at this speed. */
function expected(setup: GasSetup, speed: number): Vec {
  return vec(speed, speedDensity(setup, speed) * binWidth(setup));
}

function curve(setup: GasSetup): Mark[] {
  const points = range(0, BINS + 0.01, 1 / 3).map((bin) =>
    expected(setup, bin * binWidth(setup)),
  );
  const spots = [2.3, 2.6].map((peaks) =>
    expected(setup, peaks * peakSpeed(setup)),
  );
  return [
    lineMark('line', 'medium', points, 'energy'),
    labelMark('name', spots, {
      term: 'energy',
      toward: vec(setup.discSpeed, 0.05),
      gap: 10,
      text: 'theory',
    }),
  ];
}

function bars(shares: readonly number[], width: number, top: number): Mark[] {
  const all = shares.map((share, bin): Mark => {
    const [left, right] = [(bin + 0.06) * width, (bin + 0.94) * width];
    const height = Math.min(share, top);
    return {
      kind: 'path',
      id: `bar-${bin}`,
      term: 'a',
      stroke: 'none',
      fill: 'ink',
      opacity: strengthOf(bin),
      runs: [
        [vec(left, 0), vec(left, height), vec(right, height), vec(right, 0)],
      ],
    };
  });
  // A bar that leaves the graph says how tall it really is.
  const tallest = Math.max(...shares);
  if (tallest <= top) return all;
  const at = vec((shares.indexOf(tallest) + 1) * width, 0.88 * top);
  return [
    ...all,
    labelMark('tallest', at, {
      term: 'a',
      toward: RIGHT,
      text: `↑ ${percent(tallest)}`,
    }),
  ];
}

export const SPEEDS_LAYERS = { curve };

interface SpeedsGraphProps extends GasProps {
  layers: readonly (keyof typeof SPEEDS_LAYERS)[];
  outcomeHidden?: boolean;
}

/** How many discs have each speed, counted from the gas as it runs. */
export function SpeedsGraph({
  size,
  sample,
  setup,
  layers,
  outcomeHidden,
}: SpeedsGraphProps): ReactNode {
  const width = binWidth(setup);
  const top = 1.45 * expected(setup, peakSpeed(setup)).y;
  const { frame, axes } = graphOf(
    { left: 0, right: BINS * width, bottom: 0, top },
    size,
    { name: 'speed, m/s' },
    { name: 'percentage of discs', show: percent },
  );
  const { shares = [], offCurve = 1 } = sample?.speeds ?? {};
  const compares = layers.includes('curve') && sample !== undefined;
  const marks = [
    ...axes,
    ...bars(shares, width, top),
    ...useLayers(SPEEDS_LAYERS, layers, setup, outcomeHidden),
    ...(compares
      ? [
          reading(frame, `${percent(offCurve)} from the curve`, {
            term: 'energy',
          }),
        ]
      : []),
  ];
  const description = sentences(
    sample
      ? `In a histogram of the discs’ speeds, the tallest bar holds ${percent(Math.max(0, ...shares))} of them.`
      : 'A histogram of the discs’ speeds will appear here.',
    compares &&
      `It differs from the Maxwell–Boltzmann distribution by ${percent(offCurve)}.`,
  );
  return <Plot {...{ frame, marks, description }} />;
}
