import type { ReactNode, RefObject } from 'react';
import { ORIGIN, vec, type Vec } from '../../physics/vec.ts';
import { Handle } from './Handle.tsx';
import type { HandleMark } from './marks.ts';
import { spreadTargets } from './spreadTargets.ts';
import { useBox } from './useBox.ts';
import type { Gesture } from './useDrag.ts';
import type { Frame } from './view.ts';

interface HandlesProps {
  marks: readonly HandleMark[];
  frame: Frame;
  gesture: Gesture;
  plot: RefObject<Element | null>;
}

/** Drags stop this far inside the edge, so that a handle stays in sight. */
const DRAG_MARGIN = 12;

/** A handle whose point has left the plot waits at the edge, within reach. */
function placeOf(mark: HandleMark, frame: Frame): Vec {
  const { x, y } = frame.toScreen(mark.at);
  return vec(
    Math.min(frame.width - 8, Math.max(8, x)),
    Math.min(frame.height - 8, Math.max(8, y)),
  );
}

export function Handles({
  marks,
  frame,
  gesture,
  plot,
}: HandlesProps): ReactNode {
  const boxNow = useBox(plot);

  function clientToWorld(client: Vec): Vec {
    const box = boxNow();
    const zoom = box.width / frame.width || 1;
    const inside = (offset: number, side: number): number =>
      Math.min(side - DRAG_MARGIN, Math.max(DRAG_MARGIN, offset / zoom));
    return frame.toWorld(
      vec(
        inside(client.x - box.left, frame.width),
        inside(client.y - box.top, frame.height),
      ),
    );
  }

  const places = marks.map((mark) => placeOf(mark, frame));
  const shifts = spreadTargets(places);
  return marks.map((mark, index) => (
    <Handle
      key={mark.id}
      mark={mark}
      place={places[index] ?? ORIGIN}
      shift={shifts[index] ?? ORIGIN}
      {...{ frame, gesture, clientToWorld }}
    />
  ));
}
