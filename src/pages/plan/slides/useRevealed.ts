import { use } from 'react';
import { useStore } from 'zustand';
import {
  changeSlide,
  slideAt,
  SlideNameContext,
  talkStore,
} from '../../presenter/talk.ts';
import type { Presses } from '../../presenter/useClicker.ts';

export interface Revealing extends Presses {
  /** How many of the cues have been pressed. */
  count: number;
  setCount: (count: number) => void;
}

/** A slide that shows more at each of these cues. */
export function useRevealed(cues: readonly string[]): Revealing {
  const slide = use(SlideNameContext);
  const count = useStore(
    talkStore,
    (talk) => slideAt(slide, talk).revealed ?? 0,
  );
  const setCount = (revealed: number): void => changeSlide(slide, { revealed });
  return {
    count,
    setCount,
    cue: cues[count],
    forward: () => setCount(count + 1),
    back() {
      if (count > 0) setCount(count - 1);
      return count > 0;
    },
  };
}
