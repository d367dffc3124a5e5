import clsx from 'clsx';
import type { ReactNode } from 'react';
import { add, rotate, type Vec } from '../../physics/vec.ts';
import styles from './Handle.module.css';
import { termClasses, type HandleMark } from './marks.ts';
import { pixels } from './pixels.ts';
import { useDrag, type Gesture } from './useDrag.ts';
import type { Frame } from './view.ts';

interface HandleProps {
  mark: HandleMark;
  /** In the plot's pixels. */
  place: Vec;
  /** Of the hit area, from that place. */
  shift: Vec;
  frame: Frame;
  gesture: Gesture;
  clientToWorld: (client: Vec) => Vec;
}

/** An HTML element, because browsers ignore `touch-action` inside an SVG. */
export function Handle(props: HandleProps): ReactNode {
  const { mark, place, shift, frame, gesture, clientToWorld } = props;
  const listeners = useDrag({
    gesture,
    shift,
    onMove: (client) => mark.onDrag(clientToWorld(client)),
    onNudge: (steps) => mark.onNudge(rotate(steps, frame.view.turn)),
  });
  const { x, y } = add(place, shift);
  return (
    <div
      className={clsx(styles.handle, termClasses(mark.term))}
      style={{
        transform: `translate(${pixels(x)}, ${pixels(y)}) translate(-50%, -50%)`,
      }}
      role="slider"
      tabIndex={0}
      aria-label={mark.name}
      aria-valuenow={mark.value}
      aria-valuemin={mark.range[0]}
      aria-valuemax={mark.range[1]}
      aria-valuetext={mark.valueText}
      {...listeners}
    >
      <span
        className={styles.ring}
        style={{ translate: `${pixels(-shift.x)} ${pixels(-shift.y)}` }}
      />
    </div>
  );
}
