import { useMemo, useState } from 'react';
import type { Vec } from '../../physics/vec.ts';
import { stillFits, widened } from './steadyView.ts';
import { useEasedFrame } from './useFrame.ts';
import type { Frame, Size, View } from './view.ts';

interface Framing {
  size: Size;
  /** The best view of the subject, with the numbers as they were when the last edit ended. */
  fitted: View;
  /** The subject's extent with those numbers. */
  subject: readonly Vec[];
  /** Those numbers, or whatever is derived from them and kept. */
  settled: unknown;
  /** During an edit: the points that must not leave the figure, with the present numbers. */
  inSight?: readonly Vec[];
  /** Names what is on show. A new topic is always fitted. */
  topic: string;
}

function isSame(one: View, other: View): boolean {
  const names = Object.keys(one) as (keyof View)[];
  return names.every((name) => Object.is(one[name], other[name]));
}

/** The same view, but for its zoom and its centre. */
function isAlike(one: View, other: View): boolean {
  const proportion = (one.scaleX * other.scaleY) / (one.scaleY * other.scaleX);
  return one.turn === other.turn && Math.abs(proportion - 1) < 1e-9;
}

/**
 * A frame that moves only when it must: in an edit, to keep points in sight,
 * and after one, if the subject has become too small or has no room.
 */
export function useSteadyFrame(framing: Framing): Frame {
  const { size, fitted, subject, settled, inSight, topic } = framing;
  const occasion = `${topic} ${size.width} ${size.height}`;
  const [last, setLast] = useState({ view: fitted, fitted, occasion });
  let { view } = last;
  if (occasion !== last.occasion || !isSame(fitted, last.fitted)) {
    const stays =
      occasion === last.occasion &&
      isAlike(view, fitted) &&
      stillFits(view, size, subject);
    if (!stays) view = fitted;
    setLast({ view, fitted, occasion });
  }

  const [inHand, onHold] = useState<Vec>();
  const frame = useEasedFrame(
    inSight ? widened(view, size, inSight, inHand) : view,
    size,
    [settled, topic],
  );
  return useMemo(() => ({ ...frame, onHold }), [frame]);
}
