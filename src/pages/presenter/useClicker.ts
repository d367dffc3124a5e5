import type { Place } from '../../content/place.ts';
import { filterEntries } from '../../formats/records.ts';
import {
  useSettledLesson,
  useLessonStore,
} from '../../player/lessonContext.ts';
import { go, stepPath, withQuery } from '../../site/address.ts';
import { useShortcuts } from '../../site/useShortcuts.ts';
import { checkpointOf } from '../../store/recordActions.ts';
import { neighboursOf } from '../lesson/neighbours.ts';
import { nextCue } from './cues.ts';
import { advanceTo, changeSlide, slideAt } from './talk.ts';

export interface Clicker {
  /** What the forward button will do. */
  cue: string;
  forward: () => void;
  back: () => void;
}

export function useClicker({ lesson, step }: Place): Clicker {
  const store = useLessonStore();
  const cue = useSettledLesson((state) => nextCue(state)?.name);
  const path = stepPath(lesson.slug, step.id);
  const neighbours = neighboursOf(lesson, step);

  function forward(): void {
    const state = store.getState();
    const next = nextCue(state);
    if (!next) return advanceTo(neighbours.next.path);
    const { numbers, ...before } = checkpointOf(state);
    next.run();
    // Only what the press changed goes back, so that a number typed since then stays.
    const after = checkpointOf(store.getState()).numbers;
    const changed = filterEntries(
      numbers,
      (name, value) => value !== after[name],
    );
    changeSlide(path, {
      presses: [...slideAt(path).presses, { ...before, numbers: changed }],
    });
  }

  function back(): void {
    const { presses } = slideAt(path);
    const last = presses.at(-1);
    if (!last) return go(withQuery(neighbours.back.path, 'present'));
    changeSlide(path, { presses: presses.slice(0, -1) });
    store.getState().actions.restore(last);
  }

  function playOrPause(): void {
    const { playing, actions } = store.getState();
    if (playing) actions.pause();
    else if (step.play) actions.play();
  }

  useShortcuts({
    PageDown: forward,
    ArrowRight: forward,
    ArrowDown: forward,
    PageUp: back,
    ArrowLeft: back,
    ArrowUp: back,
    ' ': playOrPause,
  });
  return { cue: cue ?? 'Next', forward, back };
}
