import { useEffect, useMemo } from 'react';
import { prefersReducedMotion } from '../../components/plot/motion.ts';
import { useLesson, useLessonStore } from '../../player/lessonContext.ts';
import { hasNumbers, valuesFrom } from '../../store/enteredNumbers.ts';
import { isAsking } from '../../store/lessonSelectors.ts';
import { changedNumbers } from '../../store/stepValues.ts';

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
    () =>
      hasNumbers(
        changedNumbers(
          lesson,
          step,
          settled,
          valuesFrom({ lesson, step, answer }),
        ),
      ),
    [lesson, step, answer, settled],
  );
}
