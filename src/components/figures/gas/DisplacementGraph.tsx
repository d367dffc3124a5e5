import { range } from 'd3-array';
import type { ReactNode } from 'react';
import { formatNumber, formatShort } from '../../../formats/formatNumber.ts';
import { sentences } from '../../../formats/sentences.ts';
import { LONGEST_LAG, TICK } from '../../../physics/gas/grainLog.ts';
import { expectedSquaredDisplacement } from '../../../physics/gas/theory.ts';
import { mix, vec, type Vec } from '../../../physics/vec.ts';
import { graphOf } from '../../plot/graph.ts';
import type { Mark } from '../../plot/marks.ts';
import { Plot } from '../../plot/Plot.tsx';
import { dotMark, labelMark, lineMark } from '../../plot/shapes.ts';
import { LEFT } from '../commonMarks.ts';
import type { GasProps } from './gasProps.ts';

const logOf = ({ x, y }: Vec): Vec => vec(Math.log10(x), Math.log10(y));
const showPower = (power: number): string => formatShort(10 ** power);
const showSlope = (slope: number): string =>
  formatNumber(slope, { figures: 2 });

/** The powers of ten between two logarithms, no closer than `apart`. */
function powers(low: number, high: number, apart = 1): number[] {
  const stride = Math.ceil(apart);
  return range(Math.ceil(low), high).filter((power) => power % stride === 0);
}

/** The grains' mean squared displacement against time, on logarithmic axes. */
export function DisplacementGraph({
  size,
  sample,
  setup,
}: GasProps): ReactNode {
  const { wander = [], slopes } = sample?.grains ?? {};
  const [left, right] = [Math.log10(0.7 * TICK), Math.log10(1.5 * LONGEST_LAG)];
  const theoryAt = (part: number): Vec => {
    const seconds = 10 ** (left + part * (right - left));
    return logOf(vec(seconds, expectedSquaredDisplacement(setup, seconds)));
  };
  const [bottom, top] = [theoryAt(0).y, theoryAt(1).y + 0.6];
  const { frame, axes } = graphOf(
    { left, right, bottom, top },
    size,
    { name: 'time, s', ticks: powers(left, right), show: showPower },
    {
      name: 'mean squared displacement, m²',
      ticks: powers(bottom, top, (20 * (top - bottom)) / (size.height - 56)),
      show: showPower,
    },
  );

  // Distance would grow as t, and its square with a slope of 2.
  const coasted = vec(left + (top - bottom) / 2, top);
  const points = wander.map(logOf);
  const [first, last] = [points.slice(0, 4), points.slice(-4)];
  const slopeLabel = (
    id: string,
    slope: number,
    near: Vec[],
    toward: Vec,
  ): Mark =>
    labelMark(id, mix(near[1] ?? theoryAt(0), near[2] ?? theoryAt(0), 0.5), {
      term: 'b',
      toward,
      gap: 12,
      text: `slope ${showSlope(slope)}`,
    });
  const bends = slopes !== undefined && points.length >= 8;
  const marks: Mark[] = [
    ...axes,
    lineMark('coasting', 'dashed', [theoryAt(0), coasted]),
    labelMark('coasting-name', mix(theoryAt(0), coasted, 0.92), {
      toward: LEFT,
      gap: 22,
      rank: 2,
      face: 'tick',
      text: 'with no collisions',
    }),
    lineMark('theory', 'thin', range(0, 1.001, 1 / 40).map(theoryAt), 'energy'),
    ...points.map((at, index): Mark => dotMark(`point-${index}`, at, 4, 'b')),
    ...(slopes ? [slopeLabel('early', slopes.early, first, vec(-0.1, 1))] : []),
    ...(bends ? [slopeLabel('late', slopes.late, last, vec(0.1, -1))] : []),
    labelMark('theory-name', [0.42, 0.34].map(theoryAt), {
      term: 'energy',
      toward: vec(0.2, -1),
      gap: 10,
      rank: 2,
      text: 'theory',
    }),
  ];
  const description = sentences(
    'A log–log plot shows the grains’ mean squared displacement against time.',
    bends &&
      `Its slope is ${showSlope(slopes.early)} at first, and ${showSlope(slopes.late)} at the end.`,
  );
  return <Plot {...{ frame, marks, description }} />;
}
