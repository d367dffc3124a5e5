import { minIndex } from 'd3-array';
import type { DOMAttributes } from 'react';
import { useDrag } from '../../../components/plot/useDrag.ts';
import { keptInside } from '../../../components/plot/view.ts';
import { add, length, subtract, type Vec } from '../../../physics/vec.ts';
import { useLabActions, useLabGesture } from '../store/labContext.ts';
import { draggedTo } from './handles.ts';
import type { LabScene } from './labView.ts';

/** In pixels: how far off a small ball a finger may land, and how far a tap may slip. */
const REACH = 22;
const SLIP = 4;

interface HeldBall {
  index: number;
  offset: Vec;
  /** Where the pointer went down, until it has moved far enough to be a drag. */
  tap?: Vec;
}

/** Picks and drags the nearest ball. A crowd's handles would lie on top of each other. */
export function useGrab(lab: LabScene): DOMAttributes<HTMLElement> {
  const { frame, balls, inCmFrame } = lab;
  const { select, edit } = useLabActions();
  return useDrag<HeldBall>({
    size: frame,
    gesture: useLabGesture(),
    onGrab(tap, { target }) {
      const offsets = balls.map(({ position }) =>
        subtract(position, frame.toWorld(tap)),
      );
      const gaps = balls.map(
        ({ radius }, index) =>
          (length(offsets[index]!) - radius) * frame.view.scaleX,
      );
      const index = minIndex(gaps);
      const onHandle = (target as Element).closest('[role="slider"]');
      if (index < 0 || gaps[index]! > (onHandle ? -1 : REACH)) return undefined;
      select(index);
      return onHandle || inCmFrame
        ? undefined
        : { index, offset: offsets[index]!, tap };
    },
    onMove(pixel, held) {
      if (held.tap && length(subtract(pixel, held.tap)) < SLIP) return;
      held.tap = undefined;
      const to = add(frame.toWorld(keptInside(pixel, frame, 0)), held.offset);
      edit(draggedTo(lab, held.index, to), 'now');
    },
  });
}
