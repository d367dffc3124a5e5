import type { ReactNode } from 'react';
import { plural } from '../../../formats/count.ts';
import { sentences } from '../../../formats/sentences.ts';
import { vec } from '../../../physics/vec.ts';
import { axisStretch, velocityPlane } from '../../../physics/velocityPlane.ts';
import { Plot } from '../../plot/Plot.tsx';
import { useLayers } from '../../plot/useLayers.ts';
import { fitView, frameOf } from '../../plot/view.ts';
import { axes } from '../velocityAxes.ts';
import {
  angles,
  arcs,
  corner,
  count,
  exit,
  hops,
  points,
  rim,
} from './hopLayers.ts';
import { isFinished, type WallProps } from './wallProps.ts';

export const HOP_LAYERS = {
  count,
  exit,
  rim,
  arcs,
  corner,
  angles,
  hops,
  points,
};

interface HopsProps extends WallProps {
  layers: readonly (keyof typeof HOP_LAYERS)[];
  /** How far the ellipse is stretched into a circle, in per cent. */
  stretch: number;
}

/** The velocity plane, with a hop for each collision so far. */
export function Hops(props: HopsProps): ReactNode {
  const { size, heavier, run, now, layers, stretch, outcomeHidden } = props;
  const mass = { a: heavier, b: 1 };
  const { semiAxes } = velocityPlane(mass, run[0].velocity);
  // There is room for the exit on the left, and the axis's name on the right.
  const corners = [
    vec(1.5 * semiAxes.x, semiAxes.y),
    vec(-1.2 * semiAxes.x, -semiAxes.y),
  ];
  const view = fitView(corners, size, {
    margin: vec(12, Math.min(38, size.height / 8)),
    aspect: axisStretch(mass, stretch / 100),
  });
  const frame = frameOf(view, size);
  const marks = [
    // Stretched, the grid would change with every mass.
    ...axes(frame, stretch, '').filter(
      ({ id }) => id !== 'grid' || stretch < 100,
    ),
    ...useLayers(
      HOP_LAYERS,
      ['rim', 'hops', 'points', ...layers],
      { ...props, frame, semiAxes },
      outcomeHidden,
    ),
  ];
  const description = sentences(
    'A graph of B’s velocity against A’s shows the energy ellipse.',
    stretch === 100 && 'The axes are stretched, so that it is a circle.',
    plural(
      now.count,
      'A point has crossed it in # collision.',
      'A point has crossed it in # collisions.',
    ),
    isFinished(props) && 'There are no more collisions.',
  );
  return <Plot {...{ frame, marks, description }} />;
}
