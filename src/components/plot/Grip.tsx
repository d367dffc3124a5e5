import { memo, type ReactNode } from 'react';
import { ORIGIN } from '../../physics/vec.ts';
import { circle } from './outline.ts';
import { colourOf, usePaint } from './palette.ts';

/** How strongly a halo is tinted. Ink is darker than a ball's colour, and takes this part of it. */
const TINTS = { resting: 0.18, offered: 0.23, held: 0.33, ofInk: 0.7 };

interface GripProps {
  term?: string;
  state: 'resting' | 'offered' | 'held';
  opacity?: number;
  /** These three are SVG path data. */
  halo: string;
  chevrons: string;
  track: string;
  /** The radius of a hollow point in its middle, which stays untinted. */
  hole?: number;
  byKeyboard: boolean;
}

/** What is seen of a handle. It is apart from its place, so that a move does not draw it again. */
export const Grip = memo(function Grip(props: GripProps): ReactNode {
  const {
    term = 'trial',
    state,
    opacity,
    halo,
    chevrons,
    track,
    hole,
    byKeyboard,
  } = props;
  const colour = colourOf(term);
  const stroke = usePaint('stroke', colour);
  const ink = usePaint('stroke', 'ink');
  return (
    <g
      fill="none"
      strokeLinecap="round"
      strokeLinejoin="round"
      pointerEvents="none"
      opacity={opacity}
    >
      {track && (
        <path
          data-track
          d={track}
          {...stroke}
          strokeWidth={1.5}
          strokeOpacity={0.5}
          strokeDasharray="0.5 5"
        />
      )}
      <path
        data-halo
        d={hole ? halo + circle(ORIGIN, hole) : halo}
        {...usePaint('fill', colour)}
        fillRule="evenodd"
        fillOpacity={TINTS[state] * (colour === 'ink' ? TINTS.ofInk : 1)}
      />
      {chevrons && (
        <path data-chevrons d={chevrons} {...stroke} strokeWidth={1.5} />
      )}
      {byKeyboard && <path data-focus-ring d={halo} {...ink} strokeWidth={2} />}
    </g>
  );
});
