import type { ReactNode } from 'react';
import { ORIGIN, vec, type Vec } from '../../physics/vec.ts';
import { Handle } from './Handle.tsx';
import type { HandleMark } from './marks.ts';
import { spreadTargets } from './spreadTargets.ts';
import type { Gesture } from './useDrag.ts';
import type { Frame } from './view.ts';

interface HandlesProps {
  marks: readonly HandleMark[];
  frame: Frame;
  gesture: Gesture;
  clientToWorld: (client: Vec) => Vec;
}

/** A handle whose point has left the plot waits at the edge, within reach. */
function placeOf(mark: HandleMark, frame: Frame): Vec {
  const { x, y } = frame.toScreen(mark.at);
  return vec(
    Math.min(frame.width - 8, Math.max(8, x)),
    Math.min(frame.height - 8, Math.max(8, y)),
  );
}

export function Handles({ marks, ...shared }: HandlesProps): ReactNode {
  const places = marks.map((mark) => placeOf(mark, shared.frame));
  const shifts = spreadTargets(places);
  return marks.map((mark, index) => (
    <Handle
      key={mark.id}
      mark={mark}
      place={places[index] ?? ORIGIN}
      shift={shifts[index] ?? ORIGIN}
      {...shared}
    />
  ));
}
