import {
  useRef,
  type DOMAttributes,
  type KeyboardEvent,
  type PointerEvent,
} from 'react';
import { scale, subtract, vec, type Vec } from '../../physics/vec.ts';

/** The life of one edit, whether by pointer or by key. */
export interface Gesture {
  begin: () => void;
  end: () => void;
  /** Says whether there was anything to take back. */
  cancel: () => boolean;
}

interface Drag {
  gesture: Gesture;
  /** From the handle's point to the centre of its hit area. */
  shift: Vec;
  /** Told where the handle's point should go, in client pixels. */
  onMove: (client: Vec) => void;
  /** Told the key's direction, y up, and ten times longer with Shift. */
  onNudge: (steps: Vec) => void;
}

const ARROWS: Record<string, Vec> = {
  ArrowLeft: vec(-1, 0),
  ArrowRight: vec(1, 0),
  ArrowUp: vec(0, 1),
  ArrowDown: vec(0, -1),
};

/** Dragging knows nothing of constraints: whoever listens clamps and snaps. */
export function useDrag({
  gesture,
  shift,
  onMove,
  onNudge,
}: Drag): DOMAttributes<HTMLElement> {
  const grab = useRef<{ pointer: number; offset: Vec }>(undefined);

  function release(event: PointerEvent, finish: () => void): void {
    if (grab.current?.pointer !== event.pointerId) return;
    grab.current = undefined;
    finish();
  }

  return {
    onFocus: gesture.begin,
    onBlur: gesture.end,
    onPointerDown(event: PointerEvent<HTMLElement>) {
      if (event.button !== 0 || grab.current) return;
      const box = event.currentTarget.getBoundingClientRect();
      const centre = vec(box.left + box.width / 2, box.top + box.height / 2);
      const point = subtract(centre, shift);
      const offset = subtract(vec(event.clientX, event.clientY), point);
      grab.current = { pointer: event.pointerId, offset };
      event.currentTarget.setPointerCapture(event.pointerId);
      // A finger does not focus what it drags, as a mouse does.
      event.currentTarget.focus({ preventScroll: true, focusVisible: false });
      gesture.begin();
    },
    onPointerMove(event: PointerEvent) {
      if (grab.current?.pointer !== event.pointerId) return;
      onMove(subtract(vec(event.clientX, event.clientY), grab.current.offset));
    },
    onPointerUp: (event) => release(event, gesture.end),
    onPointerCancel: (event) => release(event, gesture.cancel),
    onKeyDown(event: KeyboardEvent) {
      const arrow = ARROWS[event.key];
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if (event.key === 'Escape') {
        grab.current = undefined;
        if (!gesture.cancel()) return;
      } else if (arrow) onNudge(scale(arrow, event.shiftKey ? 10 : 1));
      else return;
      event.preventDefault();
    },
    onKeyUp(event: KeyboardEvent) {
      if (event.key in ARROWS) gesture.end();
    },
  };
}
