import type { ReactNode } from 'react';
import { vec } from '../../../physics/vec.ts';
import { graphOf } from '../../plot/graph.ts';
import type { Mark } from '../../plot/marks.ts';
import { reading, RIGHT } from '../commonMarks.ts';
import { checkLayers, type FigureProps } from '../figure.ts';
import { FigurePlot } from '../FigurePlot.tsx';
import { percent, useSample } from './useSample.ts';

/** How much of the paint is still in the letter, before and after the turn. */
export default function HomingGraph({ layers, size }: FigureProps): ReactNode {
  checkLayers(layers, []);
  const { sample, setup } = useSample();
  const { history = [], turnedAt, home } = sample?.homing ?? {};
  const turn = turnedAt ?? setup.turnAfter;
  const { frame, axes } = graphOf(
    {
      left: 0,
      right: 2.06 * Math.max(1, turn),
      bottom: 0,
      top: 1 + 8 / (size.height - 56),
    },
    size,
    { name: 'collisions a disc' },
    { name: 'paint in the letter', ticks: [0, 0.5, 1], show: percent },
  );
  const now = history.at(-1);
  const verdict =
    home === undefined ? undefined : `${percent(home)} of the discs came home`;
  const marks: Mark[] = [
    ...axes,
    {
      kind: 'path',
      id: 'turn',
      stroke: 'dashed',
      runs: [[vec(turn, 0), vec(turn, 1)]],
    },
    {
      kind: 'label',
      id: 'turn-name',
      at: [vec(turn, 0.88)],
      toward: RIGHT,
      face: 'tick',
      text: 'reverse',
    },
    { kind: 'path', id: 'paint', term: 'b', stroke: 'medium', runs: [history] },
    ...(now
      ? [{ kind: 'dot', id: 'now', term: 'b', at: now, size: 4.5 } as const]
      : []),
    ...(verdict
      ? [
          reading(
            frame,
            size.width < 420 ? verdict.replace(' of the discs', '') : verdict,
            { term: 'trial' },
          ),
        ]
      : []),
  ];
  const description =
    `A graph of the share of the painted discs that are inside the letter, now ${percent(now?.y ?? 1)}` +
    (verdict ? `; ${verdict}.` : '.');
  return <FigurePlot {...{ frame, marks, description }} />;
}
