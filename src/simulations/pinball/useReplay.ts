import { useEffect, useMemo } from 'react';
import { prefersReducedMotion } from '../../components/plot/motion.ts';
import { useLesson, useLessonStore } from '../../player/lessonContext.ts';
import { hasNumbers, linkNumbers } from '../../store/enteredNumbers.ts';
import { isAsking } from '../../store/lessonSelectors.ts';

/** Plays each new shot as soon as it is set up. Says whether the shot is not the step's own. */
export function useReplay(): boolean {
  const store = useLessonStore();
  useEffect(
    () =>
      store.subscribe((now, before) => {
        const isNewShot =
          now.step === before.step && now.settled !== before.settled;
        if (
          isNewShot &&
          !isAsking(now) &&
          !isAsking(before) &&
          !prefersReducedMotion()
        )
          now.actions.replay();
      }),
    [store],
  );
  const { lesson, step, answer, settled } = useLesson((state) => state);
  return useMemo(
    () => hasNumbers(linkNumbers({ lesson, step, answer }, settled)),
    [lesson, step, answer, settled],
  );
}
