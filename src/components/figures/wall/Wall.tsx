import type { ReactNode } from 'react';
import { plural } from '../../../formats/count.ts';
import { formatInput } from '../../../formats/quantity.ts';
import { sentences } from '../../../formats/sentences.ts';
import { vec } from '../../../physics/vec.ts';
import type { Mark } from '../../plot/marks.ts';
import { Plot } from '../../plot/Plot.tsx';
import { useLayers } from '../../plot/useLayers.ts';
import { evenView, frameOf, type Frame, type Size } from '../../plot/view.ts';
import { caption, reading } from '../commonMarks.ts';
import { balls, LARGEST_RADIUS, paths, wall } from './wallMarks.ts';
import { isFinished, type WallProps } from './wallProps.ts';

export const WALL_LAYERS = { paths, wall, balls };

interface WallFigureProps extends WallProps {
  layers: readonly (keyof typeof WALL_LAYERS)[];
  /** Whether playback is skipping through a long wait for the last collision. */
  fastForward?: boolean;
}

/** Metres of track in view, and pixels of wall. */
const SPAN = 4.35;
const WALL_PIXELS = 14;

function frameFor(size: Size, withPaths: boolean): Frame {
  const scale = Math.min(
    (size.width - WALL_PIXELS) / SPAN,
    (size.height / 2 - 16) / LARGEST_RADIUS,
  );
  const depth = withPaths ? LARGEST_RADIUS * scale + 42 : size.height / 2;
  return frameOf(
    evenView(
      scale,
      vec(
        (WALL_PIXELS - size.width / 2) / scale,
        (depth - size.height / 2) / scale,
      ),
    ),
    size,
  );
}

/** A heavy ball, a light one and a wall, with a count of their collisions. */
export function Wall(props: WallFigureProps): ReactNode {
  const { size, now, heavier, layers, fastForward, outcomeHidden } = props;
  const frame = frameFor(size, layers.includes('paths'));
  const count = plural(now.count, '# collision', '# collisions');

  const marks: Mark[] = [
    {
      ...reading(frame, count, { term: 'trial', inset: WALL_PIXELS }),
      face: 'strong',
    },
    ...(fastForward
      ? [
          caption(
            frame,
            'fast forward to the next collision',
            vec(0, size.height - 32),
          ),
        ]
      : []),
    ...useLayers(
      WALL_LAYERS,
      ['wall', 'balls', ...layers],
      { ...props, frame },
      outcomeHidden,
    ),
  ];
  const description = sentences(
    `Ball A, with ${formatInput(heavier, 'count')} times the mass of B, moves towards B, which is in front of a wall.`,
    isFinished(props)
      ? plural(
          now.count,
          'There is # collision in all.',
          'There are # collisions in all.',
        )
      : plural(
          now.count,
          'There has been # collision so far.',
          'There have been # collisions so far.',
        ),
  );
  return <Plot {...{ frame, marks, description }} />;
}
