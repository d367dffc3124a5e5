import { extent, range } from 'd3-array';
import type { ReactNode } from 'react';
import { formatWithUnit } from '../../../formats/quantity.ts';
import {
  stateAt,
  stateBeforeContact,
  systemMomentum,
  type Members,
} from '../../../physics/systems/trackRun.ts';
import { momentum } from '../../../physics/totals.ts';
import { vec } from '../../../physics/vec.ts';
import { graphOf } from '../../plot/graph.ts';
import type { Mark } from '../../plot/marks.ts';
import { Plot } from '../../plot/Plot.tsx';
import { lineMark } from '../../plot/shapes.ts';
import { useTween } from '../../plot/useTween.ts';
import { reading, RIGHT } from '../commonMarks.ts';
import { curveMarks, questionMark } from '../curveMarks.ts';
import { note } from '../diagramMarks.ts';
import {
  nameOfSystem,
  type ShownRun,
  type SystemProps,
} from './systemProps.ts';

const PARTS = 150;
const LEGEND_INSETS = [20, 100, 80, 120];
const NOTHING: Members = { a: false, b: false, earth: false };

function curvesOf({
  members,
}: ShownRun): { name: string; term: string; members: Members }[] {
  return [
    { name: 'system', term: 'momentum', members },
    { name: 'A', term: 'a', members: { ...NOTHING, a: true } },
    { name: 'B', term: 'b', members: { ...NOTHING, b: true } },
    ...(members.earth
      ? [{ name: 'Earth', term: 'trial', members: { ...NOTHING, earth: true } }]
      : []),
  ];
}

function wholeRange(run: ShownRun): (number | undefined)[] {
  return extent(
    curvesOf(run).flatMap(({ members }) =>
      run.states.map((state) => systemMomentum(run.mass, state, members)),
    ),
  );
}

/** As far below zero as A's momentum starts above it, which favours no outcome. */
function evenRange({ mass, velocity }: ShownRun): number[] {
  const reach = momentum(mass, velocity).a || 1;
  return [-reach, reach];
}

/** The momentum of each ball, and of the system, against time. */
export function SystemGraph({
  size,
  run,
  settled,
  seconds,
  outcomeHidden,
}: SystemProps): ReactNode {
  const [low = 0, high = 0] = outcomeHidden
    ? evenRange(settled)
    : wholeRange(settled);
  const spare = 0.1 * (high - low);
  // The names stand to the right of the curves or, in a low graph, in a row above them.
  const isLow = size.height < 170;
  const right = settled.duration * (1 + (isLow ? 5 : 70) / size.width);
  const bounds = useTween(
    { left: 0, right, bottom: low - spare, top: high + spare },
    [settled, outcomeHidden],
  );
  const end = outcomeHidden ? stateBeforeContact(run).time : run.duration;
  const { frame, axes } = graphOf(
    bounds,
    size,
    // A recoil's length follows from the speeds after.
    { name: 'time (s)', ticks: end === 0 ? [0] : undefined },
    {
      name: 'momentum (kg·m/s)',
      ticks: outcomeHidden ? [0] : undefined,
      spacing: size.height / 6,
    },
  );

  const times = range(PARTS + 1).map((part) => (end * part) / PARTS);
  const curves = (end === 0 ? [] : curvesOf(run)).flatMap(
    ({ name, term, members }, index): Mark[] => {
      const valueAt = (time: number): number =>
        systemMomentum(run.mass, stateAt(run, time), members);
      const look =
        term === 'momentum'
          ? ({ stroke: 'wide', opacity: 0.4 } as const)
          : ({ stroke: 'thin' } as const);
      return [
        ...curveMarks({
          ...look,
          id: name,
          term,
          times,
          valueAt,
          now: seconds,
        }),
        isLow
          ? {
              ...reading(frame, name, { term, inset: LEGEND_INSETS[index] }),
              id: `name-${name}`,
            }
          : {
              ...note(
                `name-${name}`,
                name,
                vec(end, valueAt(end)),
                RIGHT,
                term,
              ),
              gap: 8,
            },
      ];
    },
  );
  const marks = [
    ...axes,
    lineMark('zero', 'guide', [vec(0, 0), vec(bounds.right, 0)]),
    ...curves,
    ...(outcomeHidden ? [questionMark(vec(0.6 * right, 0))] : []),
  ];

  const { mass, members, duration } = settled;
  const [first, last] = [0, duration].map((time) =>
    formatWithUnit(
      systemMomentum(mass, stateAt(settled, time), members),
      'momentum',
      settled,
    ),
  );
  const description = `A graph of momentum against time. The system is ${nameOfSystem(members)}. Its momentum starts at ${first}${outcomeHidden ? '' : `, and ends at ${last}`}.`;
  return <Plot {...{ frame, marks, description }} />;
}
