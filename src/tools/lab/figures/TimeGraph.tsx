import { extent } from 'd3-array';
import type { ReactNode } from 'react';
import { reading } from '../../../components/figures/commonMarks.ts';
import { graphOf } from '../../../components/plot/graph.ts';
import type { Mark } from '../../../components/plot/marks.ts';
import { Plot } from '../../../components/plot/Plot.tsx';
import {
  dotMark,
  labelMark,
  lineMark,
} from '../../../components/plot/shapes.ts';
import type { Size } from '../../../components/plot/view.ts';
import { ballName } from '../../../formats/ballName.ts';
import { formatShort } from '../../../formats/formatNumber.ts';
import { unitOf, withUnit } from '../../../formats/units.ts';
import type { Ball } from '../../../physics/ball.ts';
import type { Scales } from '../../../physics/lab/manyBalls.ts';
import { vec, type Vec } from '../../../physics/vec.ts';
import {
  formatReading,
  formatSteady,
  termOf,
  type MeasureKind,
} from '../labReadings.ts';
import type { Sample } from './labView.ts';

/** Something that each ball has. */
export interface Graphed {
  name: string;
  kind: MeasureKind;
  of: (ball: Ball) => number;
  /** If the balls' values add up to a total, the colour of that. */
  term?: 'momentum' | 'energy';
}

interface TimeGraphProps extends Graphed {
  scales: Scales;
  moments: readonly Sample[];
  now: Sample;
  /** The balls that get a curve of their own. */
  featured: readonly number[];
  /** Where there is no total, this ball's value is shown. */
  selected: number;
  size: Size;
}

/** The power of ten that goes beside the unit, so that the ticks stay short. */
function powerFor(size: number): number {
  const exponent = Math.floor(Math.log10(size));
  return exponent < -1 || exponent > 3 ? 10 ** exponent : 1;
}

/** One quantity against time: bold up to the moment on show, and faint after it. */
export function TimeGraph(props: TimeGraphProps): ReactNode {
  const { name, kind, term, of, scales, moments, now, featured, size } = props;
  const usual =
    kind === 'energy' ? scales.momentum * scales.speed : scales[kind];
  const total = (balls: readonly Ball[]): number =>
    balls.reduce((sum, ball) => sum + of(ball), 0);
  const curves = [
    ...(term ? [{ id: 'total', term, label: undefined, read: total }] : []),
    ...featured.map((index) => ({
      id: `ball-${index}`,
      label: ballName(index),
      term: termOf(index),
      read: (balls: readonly Ball[]) => total(balls.slice(index, index + 1)),
    })),
  ].map(({ read, ...curve }) => {
    const pointOf = ({ cursor, balls }: Sample): Vec =>
      vec(cursor.time, read(balls));
    return { ...curve, points: moments.map(pointOf), now: pointOf(now) };
  });

  const [low = 0, high = 0] = extent([
    0,
    ...curves.flatMap(({ points }) => points.map(({ y }) => y)),
  ]);
  const room = 0.08 * (high - low > 1e-9 * usual ? high - low : 10 * usual);
  const left = moments[0]?.cursor.time ?? 0;
  const last = moments.at(-1)?.cursor.time ?? 0;
  const [bottom, top] = [low < -room / 1e6 ? low - room : 0, high + room];
  const power = powerFor(Math.max(top, -bottom));
  const unit =
    power === 1 ? unitOf(kind) : withUnit(formatShort(power), unitOf(kind));
  const { frame, axes } = graphOf(
    { left, right: last > left ? last : left + 1, bottom, top },
    size,
    { name: 's' },
    { name: `${name} (${unit})`, show: (value) => formatShort(value / power) },
  );
  const valuesBy = (format: typeof formatReading): string[] =>
    term
      ? [`total ${format(total(now.balls), kind, scales)}`]
      : featured.map(
          (index) =>
            `${ballName(index)} ${format(of(now.balls[index]!), kind, scales)}`,
        );

  const behind = moments.filter(
    ({ cursor }) =>
      cursor.time <= now.cursor.time && cursor.passed <= now.cursor.passed,
  ).length;
  const read = term ? 0 : Math.max(0, featured.indexOf(props.selected));
  const marks: Mark[] = [
    ...axes,
    ...valuesBy(formatSteady)
      .slice(read, read + 1)
      .map((text) =>
        reading(frame, text, { term: term ?? termOf(featured[read]!) }),
      ),
    ...curves.flatMap(({ id, term, label, points, now }): Mark[] => {
      const stroke =
        label === undefined ? 'bold' : props.term ? 'fine' : 'medium';
      return [
        {
          kind: 'path',
          id: `ahead-${id}`,
          term,
          stroke,
          opacity: 0.35,
          runs: [[now, ...points.slice(behind)]],
        },
        lineMark(
          `behind-${id}`,
          stroke,
          [...points.slice(0, behind), now],
          term,
        ),
        { ...dotMark(`now-${id}`, now, 4.5, term), shape: 'now' },
        ...(label === undefined
          ? []
          : [
              labelMark(`name-${id}`, now, {
                term,
                toward: vec(1, 0),
                face: 'tick',
                text: label,
              }),
            ]),
      ];
    }),
  ];
  return (
    <Plot
      {...{ frame, marks }}
      description={`A graph of ${name} against time. Now: ${valuesBy(formatReading).join(', ')}.`}
    />
  );
}
