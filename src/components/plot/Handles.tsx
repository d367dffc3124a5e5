import type { ReactNode } from 'react';
import { ORIGIN } from '../../physics/vec.ts';
import { useIsFirstVisit } from './firstVisit.ts';
import { Handle } from './Handle.tsx';
import type { DotMark, HandleMark } from './marks.ts';
import { spreadTargets } from './spreadTargets.ts';
import type { Gesture } from './useDrag.ts';
import { keptInside, pixelsApart, type Frame } from './view.ts';

interface HandlesProps {
  marks: readonly HandleMark[];
  /** The figure's hollow points. */
  hollows: readonly DotMark[];
  frame: Frame;
  gesture: Gesture;
}

/** A handle whose point has left the plot waits this far inside the edge. */
const EDGE = 8;

/** At a first visit, only so many handles show their chevrons. More would crowd the figure. */
const MOST_HINTS = 2;

export function Handles({
  marks,
  hollows,
  frame,
  gesture,
}: HandlesProps): ReactNode {
  const places = marks.map(({ at }) =>
    keptInside(frame.toScreen(at), frame, EDGE),
  );
  const shifts = spreadTargets(places);
  const hinted = marks
    .filter(({ opacity = 1 }) => opacity === 1)
    .slice(0, useIsFirstVisit() ? MOST_HINTS : 0);
  return marks.map((mark, index) => (
    <Handle
      key={mark.id}
      place={places[index] ?? ORIGIN}
      shift={shifts[index] ?? ORIGIN}
      hinted={hinted.includes(mark)}
      hole={hollows.find(({ at }) => pixelsApart(frame, at, mark.at) < 1)?.size}
      {...{ mark, frame, gesture }}
    />
  ));
}
