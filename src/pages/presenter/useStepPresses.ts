import { use } from 'react';
import { filterEntries } from '../../formats/records.ts';
import { useLesson, useLessonStore } from '../../player/lessonContext.ts';
import { useShortcuts } from '../../site/useShortcuts.ts';
import { checkpointOf } from '../../store/recordActions.ts';
import { nextCue } from './cues.ts';
import { changeSlide, slideAt, SlideNameContext } from './talk.ts';
import type { Presses } from './useClicker.ts';

/** The cues of the store's step. Space also plays it. */
export function useStepPresses(): Presses {
  const store = useLessonStore();
  const cue = useLesson((state) => nextCue(state)?.name);
  const slide = use(SlideNameContext);

  function forward(): void {
    const state = store.getState();
    const { numbers, ...before } = checkpointOf(state);
    nextCue(state)?.run();
    // Only what the press changed goes back, so that a number typed since then stays.
    const after = checkpointOf(store.getState()).numbers;
    const changed = filterEntries(
      numbers,
      (name, value) => value !== after[name],
    );
    changeSlide(slide, {
      presses: [...slideAt(slide).presses, { ...before, numbers: changed }],
    });
  }

  function back(): boolean {
    const { presses } = slideAt(slide);
    const last = presses.at(-1);
    if (!last) return false;
    changeSlide(slide, { presses: presses.slice(0, -1) });
    store.getState().actions.restore(last);
    return true;
  }

  function playOrPause(): void {
    const { playing, step, actions } = store.getState();
    if (playing) actions.pause();
    else if (step.play) actions.play();
  }

  useShortcuts({ ' ': playOrPause });
  return { cue, forward, back };
}
