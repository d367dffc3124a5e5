import clsx from 'clsx';
import type { ReactNode } from 'react';
import { rotate, type Vec } from '../../physics/vec.ts';
import styles from './Handle.module.css';
import { termClasses, type HandleMark } from './marks.ts';
import { pixels } from './pixels.ts';
import { useDrag, type Gesture } from './useDrag.ts';
import type { Frame } from './view.ts';

interface HandleProps {
  mark: HandleMark;
  frame: Frame;
  gesture: Gesture;
  clientToWorld: (client: Vec) => Vec;
}

/** An HTML element, because browsers ignore `touch-action` inside an SVG. */
export function Handle(props: HandleProps): ReactNode {
  const { mark, frame, gesture, clientToWorld } = props;
  const listeners = useDrag({
    gesture,
    onMove: (client) => mark.onDrag(clientToWorld(client)),
    onNudge: (steps) => mark.onNudge(rotate(steps, frame.view.turn)),
  });
  // A handle whose point has left the plot waits at the edge, within reach.
  const at = frame.toScreen(mark.at);
  const x = pixels(Math.min(frame.width - 8, Math.max(8, at.x)));
  const y = pixels(Math.min(frame.height - 8, Math.max(8, at.y)));
  return (
    <div
      className={clsx(styles.handle, termClasses(mark.term))}
      style={{ transform: `translate(${x}, ${y}) translate(-50%, -50%)` }}
      role="slider"
      tabIndex={0}
      aria-label={mark.name}
      aria-valuenow={mark.value}
      aria-valuemin={mark.range[0]}
      aria-valuemax={mark.range[1]}
      aria-valuetext={mark.valueText}
      {...listeners}
    >
      <span className={styles.ring} />
    </div>
  );
}
