import type { ReactNode } from 'react';
import { formatShort } from '../../../../formats/formatNumber.ts';
import { formatWithUnit } from '../../../../formats/quantity.ts';
import { sentences } from '../../../../formats/sentences.ts';
import type { Encounter } from '../../../../physics/encounter.ts';
import { frameFollowingA } from '../../../../physics/movingFrame.ts';
import { mix, vec } from '../../../../physics/vec.ts';
import { roundValues } from '../../../plot/lines.ts';
import type { Mark } from '../../../plot/marks.ts';
import { Plot } from '../../../plot/Plot.tsx';
import {
  arrowMark,
  dotMark,
  labelMark,
  lineMark,
} from '../../../plot/shapes.ts';
import { useTween } from '../../../plot/useTween.ts';
import { frameOf, graphView, type Frame } from '../../../plot/view.ts';
import { caption, DOWN, UP } from '../../commonMarks.ts';
import { describeOutcome } from '../describe.ts';
import { frameName, type FrameProps } from './frameProps.ts';

// Across is a velocity measured from the ground. The two rulers are at heights 0 and 1.

const ROWS = [
  { side: 'a', when: 'before', name: 'A', height: 0.76 },
  { side: 'b', when: 'before', name: 'B before', height: 0.38 },
  { side: 'b', when: 'after', name: 'B after', height: 0.2 },
] as const;

type Rows = readonly (typeof ROWS)[number][];

/** A number line whose zero is at this velocity. */
function ruler(frame: Frame, id: 'ground' | 'own', zero: number): Mark[] {
  const { left, right } = frame.bounds;
  const { scaleX, scaleY } = frame.view;
  const [height, toward] = id === 'own' ? [1, UP] : [0, DOWN];
  const end = height + (toward.y * 5) / scaleY;
  const spacing = Math.max(42 / scaleX, (right - left) / 11);
  const values = roundValues(left - zero, right - zero, spacing);
  return [
    {
      kind: 'path',
      id,
      stroke: 'fine',
      runs: [
        [vec(left, height), vec(right, height)],
        ...values.map((at) => [vec(at + zero, height), vec(at + zero, end)]),
      ],
    },
    ...values.map((at): Mark =>
      labelMark(`${id}-${at}`, vec(at + zero, end), {
        toward,
        gap: 2,
        pinned: true,
        rank: 0,
        face: 'tick',
        text: formatShort(at),
      }),
    ),
  ];
}

/** Below this height, the rulers' names are short, and stand between them. */
const LOW = 210;

function rulerNames(frame: Frame, low: boolean): Mark[] {
  const inset = low ? 20 : 0;
  const name = (id: string, text: string, y: number): Mark => ({
    ...caption(frame, low ? text : `velocity in ${text} (m/s)`, vec(0, y)),
    id,
  });
  return [
    name('own-name', 'your frame', inset),
    name('ground-name', 'the ground’s frame', frame.height - 32 - inset),
  ];
}

/** Each arrow starts at the moving frame's zero. Its tip is the same in every frame. */
function arrows(encounter: Encounter, follow: number, rows: Rows): Mark[] {
  const seen = frameFollowingA(encounter, follow);
  return rows.flatMap(({ side, when, name, height }): Mark[] => {
    const from = vec(seen.velocity, height);
    const to = vec(encounter[when].velocity[side], height);
    const id = `${when}-${side}`;
    return [
      lineMark(`tip-${id}`, 'dotted', [vec(to.x, 0), vec(to.x, 1)], side),
      dotMark(`tail-${id}`, from, 3, side),
      arrowMark(id, 'bold', from, to, side),
      {
        kind: 'label',
        id: `value-${id}`,
        term: side,
        ...(side === 'a'
          ? { at: [vec(Math.max(from.x, to.x), height)], toward: vec(1, 0) }
          : { at: [mix(from, to, 0.5), to], toward: UP }),
        gap: 7,
        face: 'number',
        text: `${name}: ${formatWithUnit(seen[when][side], 'speed', encounter)}`,
      },
    ];
  });
}

function spanOf(
  { before, after, topSpeed }: Encounter,
  outcomeHidden = false,
): {
  left: number;
  right: number;
} {
  const last = outcomeHidden ? before : after;
  const values = [0, before.velocity.a, before.velocity.b, last.velocity.b];
  const spare = 0.1 * (topSpeed || 10);
  return {
    left: Math.min(...values) - spare,
    right: Math.max(...values) + spare,
  };
}

/** Velocities between two number lines: the ground's, and one that slides to the moving frame. */
export function Rulers(props: FrameProps): ReactNode {
  const { size, encounter, settled, outcomeHidden } = props;
  const showsAfter = encounter.hit && !outcomeHidden;
  const rows = ROWS.filter(({ when }) => showsAfter || when === 'before');
  const { follow, left, right } = useTween(
    { follow: props.follow, ...spanOf(settled, outcomeHidden) },
    [settled],
  );
  const low = size.height < LOW;
  const margin = low ? 25 : 54;
  const frame = frameOf(
    graphView({ left, right, bottom: 0, top: 1 }, size, {
      left: 8,
      right: 8,
      bottom: margin,
      top: margin,
    }),
    size,
  );

  const zero = frameFollowingA(encounter, follow).velocity;

  const marks: Mark[] = [
    ...rulerNames(frame, low),
    ...ruler(frame, 'ground', 0),
    ...ruler(frame, 'own', zero),
    lineMark('zero', 'fine', [vec(zero, 0), vec(zero, 1)]),
    ...arrows(encounter, follow, rows),
  ];

  const seen = frameFollowingA(settled, props.follow);
  const speed = (value: number): string =>
    formatWithUnit(value, 'speed', settled);
  const description = sentences(
    `Number lines show the velocities ${frameName(settled, props.follow)}.`,
    `At first, A moves at ${speed(seen.before.a)} and B at ${speed(seen.before.b)}.`,
    describeOutcome(
      settled,
      !outcomeHidden &&
        `After the collision, B moves at ${speed(seen.after.b)}.`,
    ),
  );
  return <Plot {...{ frame, marks, description }} />;
}
