import type { ReactNode } from 'react';
import {
  formatQuantity,
  formatWithUnit,
  type Scaled,
} from '../../../formats/quantity.ts';
import type { Stack as StackRun } from '../../../physics/systems/stack.ts';
import { vec } from '../../../physics/vec.ts';
import type { Mark } from '../../plot/marks.ts';
import { Plot } from '../../plot/Plot.tsx';
import { lineMark, prefixed } from '../../plot/shapes.ts';
import { useTween } from '../../plot/useTween.ts';
import type { Size } from '../../plot/view.ts';
import { caption, DOWN, RIGHT } from '../commonMarks.ts';
import {
  arrowMarks,
  ballMarks,
  note,
  pixelFrame,
  surfaceMarks,
} from '../diagramMarks.ts';
import { SIDES } from '../sides.ts';

interface StackProps {
  size: Size;
  run: StackRun & Scaled;
  settled: StackRun & Scaled;
  outcomeHidden: boolean;
}

/** In pixels. */
const radiiFor = ({ width, height }: Size): { a: number; b: number } =>
  height < 300 || width < 360 ? { a: 15, b: 10 } : { a: 26, b: 15 };

/** Two balls that are dropped one above the other. */
export function Stack({
  size,
  run,
  settled,
  outcomeHidden,
  seconds,
}: StackProps & { seconds: number }): ReactNode {
  const frame = pixelFrame(size);
  const radius = radiiFor(size);
  const floor = frame.bounds.bottom + 14;
  const lowest = { a: floor + radius.a, b: floor + 2 * radius.a + radius.b };
  const { most } = useTween(
    {
      most: Math.max(
        5 * settled.dropHeight,
        outcomeHidden ? run.heightsAt(seconds).b : settled.rise,
      ),
    },
    [settled, outcomeHidden],
  );
  const perMetre = (frame.bounds.top - radius.b - 8 - lowest.b) / most;
  const heights = run.heightsAt(seconds);
  const x = -Math.min(60, size.width / 4);
  const level = (name: string, height: number): Mark[] => {
    const [from, to] = [-35, 35].map((side) =>
      vec(x + side, lowest.b + height * perMetre),
    );
    return [
      lineMark(name, 'dashed', [from!, to!], 'b'),
      note(
        `name-${name}`,
        `B ${name}: ${formatWithUnit(height, 'length', run)}`,
        to!,
        RIGHT,
        'b',
      ),
    ];
  };
  const marks = [
    ...surfaceMarks('floor', vec(x - 45, floor), vec(-x + 45, floor)),
    ...level('is lowest', 0),
    ...level('starts', run.dropHeight),
    ...(outcomeHidden ? [] : level('rises', run.rise)),
    ...SIDES.flatMap(({ side, letter }) =>
      ballMarks(
        side,
        letter,
        vec(x, lowest[side] + heights[side] * perMetre),
        radius[side],
      ),
    ),
  ];
  const outcome = outcomeHidden
    ? ''
    : ` B rises ${formatWithUnit(settled.rise, 'length')}.`;
  const description = `B is just above A, and both fall ${formatWithUnit(settled.dropHeight, 'length', settled)} to the floor.${outcome}`;
  return <Plot {...{ frame, marks, description }} />;
}

const STAGES = [
  { text: 'both', note: 'falling' },
  { text: 'after A meets', note: 'the floor' },
  { text: 'after A', note: 'meets B' },
];

/** The velocities before, between and after the two collisions. */
export function StackStages({
  size,
  run,
  settled,
  outcomeHidden,
}: StackProps): ReactNode {
  const frame = pixelFrame(size);
  const radius = radiiFor(size);
  const unit = Math.min(size.height / 8.5, 45);
  const floor = Math.max(frame.bounds.bottom + 44, -3.2 * unit);
  const y = { a: floor + Math.max(unit, radius.a) + 2, b: 0 };
  y.b = y.a + Math.max(2 * unit + 4, radius.a + radius.b);
  const perSpeed = (0.9 * unit) / -settled.stages[0].a;
  const known = outcomeHidden ? 1 : STAGES.length;
  const marks = run.stages.flatMap((velocity, index): Mark[] => {
    const middle = ((index - 1) * (size.width - 10)) / 3;
    const x = middle - 25;
    const arrows = SIDES.flatMap(({ side, letter }) => {
      const from = vec(x + radius.a + 7, y[side]);
      return [
        ...ballMarks(side, letter, vec(x, y[side]), radius[side]),
        ...(index < known
          ? arrowMarks({
              id: side,
              term: side,
              from,
              to: vec(from.x, from.y + velocity[side] * perSpeed),
              side: RIGHT,
              stroke: 'medium',
              text: formatQuantity(velocity[side], 'speed', run),
            })
          : [note(side, '?', from, RIGHT, side)]),
      ];
    });
    return prefixed(index, [
      ...surfaceMarks(
        'floor',
        vec(middle - 38, floor),
        vec(middle + 38, floor),
      ),
      {
        ...note('name', '', vec(middle, floor - 6), DOWN),
        ...STAGES[index],
        fixed: true,
      },
      ...arrows,
    ]);
  });
  const said = settled.stages
    .slice(0, known)
    .map(
      ({ a, b }, index) =>
        `${STAGES[index]?.text} ${STAGES[index]?.note}, A has ${formatWithUnit(a, 'speed', settled)} and B has ${formatWithUnit(b, 'speed', settled)}`,
    );
  return (
    <Plot
      frame={frame}
      marks={[caption(frame, 'velocity (m/s)'), ...marks]}
      description={`The velocities, with up as positive: ${said.join('; ')}.`}
    />
  );
}
