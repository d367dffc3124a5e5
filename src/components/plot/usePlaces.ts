import { useEffect, useReducer, useState } from 'react';
import { layOutLabels } from './layOutLabels.ts';
import type { Mark } from './marks.ts';
import type { Placements } from './placeLabels.ts';
import { isMoving, watchPointer, whenStill } from './stillness.ts';
import { useLayoutEffect } from './useLayoutEffect.ts';
import type { Frame } from './view.ts';

/** The labels' places. They keep their sides while anything moves, and choose again when all is still. */
export function usePlaces(marks: readonly Mark[], frame: Frame): Placements {
  const [last] = useState({ places: new Map() as Placements, frame });
  const { width, height } = last.frame;
  const moving = isMoving() && width === frame.width && height === frame.height;
  const places = layOutLabels(marks, frame, last.places, moving);

  const [, chooseAgain] = useReducer((count: number) => count + 1, 0);
  useEffect(watchPointer, []);
  useLayoutEffect(() => {
    Object.assign(last, { places, frame });
    if (!moving) return;
    if (isMoving()) return whenStill(chooseAgain);
    chooseAgain();
  });
  return places;
}
