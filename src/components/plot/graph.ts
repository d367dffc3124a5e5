import { formatShort } from '../../formats/formatNumber.ts';
import { vec } from '../../physics/vec.ts';
import { roundValues } from './lines.ts';
import type { Mark } from './marks.ts';
import { lineMark } from './shapes.ts';
import {
  frameOf,
  graphView,
  type Bounds,
  type Frame,
  type Size,
} from './view.ts';

export interface Axis {
  name: string;
  /** Round values unless given. */
  ticks?: readonly number[];
  /** About how many pixels lie between round values. */
  spacing?: number;
  show?: (value: number) => string;
}

export interface Graph {
  frame: Frame;
  /** The grid, the ticks and the two names. */
  axes: Mark[];
}

const INSETS = { left: 46, right: 16, bottom: 26, top: 30 };

/** A graph of `y` against `x`. The names stand above it and at the end of x. */
export function graphOf(bounds: Bounds, size: Size, x: Axis, y: Axis): Graph {
  const { left, right, bottom, top } = bounds;
  const frame = frameOf(graphView(bounds, size, INSETS), size);
  const { scaleX, scaleY } = frame.view;
  const xs = x.ticks ?? roundValues(left, right, (x.spacing ?? 80) / scaleX);
  const ys = y.ticks ?? roundValues(bottom, top, (y.spacing ?? 38) / scaleY);
  const tick = {
    kind: 'label',
    pinned: true,
    rank: 0.5,
    face: 'tick',
  } as const;
  const axes: Mark[] = [
    {
      kind: 'path',
      id: 'grid',
      stroke: 'grid',
      runs: [
        ...xs.map((at) => [vec(at, bottom), vec(at, top)]),
        ...ys.map((at) => [vec(left, at), vec(right, at)]),
      ],
    },
    lineMark('axes', 'guide', [
      vec(left, top),
      vec(left, bottom),
      vec(right, bottom),
    ]),
    {
      ...tick,
      id: 'name-y',
      at: [frame.toWorld(vec(10, 14))],
      toward: vec(1, 0),
      gap: 0,
      rank: 0,
      fixed: true,
      text: y.name,
    },
    {
      ...tick,
      id: 'name-x',
      at: [frame.toWorld(vec(size.width - 10, size.height - 12))],
      toward: vec(-1, 0),
      gap: 0,
      rank: 0,
      fixed: true,
      text: x.name,
    },
    ...xs.map((at): Mark => ({
      ...tick,
      id: `tick-x${at}`,
      at: [vec(at, bottom)],
      toward: vec(0, -1),
      text: (x.show ?? formatShort)(at),
    })),
    ...ys.map((at): Mark => ({
      ...tick,
      id: `tick-y${at}`,
      at: [vec(left, at)],
      toward: vec(-1, 0),
      text: (y.show ?? formatShort)(at),
    })),
  ];
  return { frame, axes };
}
