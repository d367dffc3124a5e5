import type { ReactNode } from 'react';
import { graphOf } from '../../../components/plot/graph.ts';
import { Plot } from '../../../components/plot/Plot.tsx';
import { labelMark } from '../../../components/plot/shapes.ts';
import type { Size } from '../../../components/plot/view.ts';
import { inUnit, type Measure } from '../../../formats/units.ts';
import { scalar } from '../../../physics/solve/relations/relation.ts';
import { mix, vec, type Vec } from '../../../physics/vec.ts';
import { labelOf, type DrawingProps } from './moments.ts';

/** The graph that was given, or else the mean force for the whole contact time. */
export function cornersOf({
  situation,
  values: { t, f },
  display,
}: DrawingProps): readonly Vec[] | undefined {
  const corners = situation.graph ?? (t && f ? [vec(0, f), vec(t, f)] : []);
  return corners.some(({ y }) => y !== 0) && !display.letters.mass
    ? corners
    : undefined;
}

/** The first of these units, from the largest, in which a value is at least 1. */
function unitFor(value: number, measure: Measure, units: string[]): string {
  return (
    units.find((unit) => inUnit(value, unit, measure) >= 1) ?? units.at(-1)!
  );
}

export function ForceGraph(
  props: DrawingProps & { corners: readonly Vec[]; size: Size },
): ReactNode {
  const { corners, size, situation } = props;
  const peak = Math.max(...corners.map(({ y }) => Math.abs(y)));
  const seconds = unitFor(corners.at(-1)!.x - corners[0]!.x, 'time', [
    's',
    'ms',
    'µs',
    'ns',
  ]);
  const newtons = unitFor(peak, 'force', ['MN', 'kN', 'N', 'mN']);
  const points = corners.map(({ x, y }) =>
    vec(inUnit(x, seconds, 'time'), inUnit(y, newtons, 'force')),
  );
  const [start, end] = [points[0]!.x, points.at(-1)!.x];
  const forces = points.map(({ y }) => 1.15 * y);
  const bounds = {
    left: start,
    right: end + 0.3 * (end - start),
    bottom: Math.min(0, ...forces),
    top: Math.max(0, ...forces),
  };
  const { frame, axes } = graphOf(
    bounds,
    size,
    { name: seconds },
    {
      name: situation.graph ? `force, ${newtons}` : `mean force, ${newtons}`,
    },
  );
  const area = labelOf(scalar(situation, 'j'), props);
  const highest = points.filter((_, at) => Math.abs(corners[at]!.y) === peak);
  const summit = mix(highest[0]!, highest.at(-1)!, 0.5);
  const inside = mix(vec((start + end) / 2, 0), summit, 0.35);
  const outline = [vec(start, 0), ...points, vec(end, 0)];
  return (
    <Plot
      frame={frame}
      marks={[
        ...axes,
        {
          kind: 'path',
          id: 'force',
          term: 'impulse',
          stroke: 'thin',
          fill: 'tint',
          runs: [outline],
        },
        labelMark('area', inside, { term: 'impulse', text: `area ${area}` }),
      ]}
      description={`A graph of the force on A against time. Its area is the impulse, ${area}.`}
    />
  );
}
