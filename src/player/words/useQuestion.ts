import { useMemo } from 'react';
import type { Values } from '../../formats/parameter.ts';

import { changedNumbers, openingValues } from '../../store/stepValues.ts';
import { useLesson, useSettledLesson } from '../lessonContext.ts';
import { holdsItsNumbers, valuesFrom } from '../../store/enteredNumbers.ts';

interface Question {
  /** The values that the options are about. A question about the student’s own numbers holds none. */
  held?: Values;
  /** Whether the figure has since been given others. */
  changed: boolean;
}

export function useQuestion(): Question {
  const step = useLesson((state) => state.step);
  const lesson = useLesson((state) => state.lesson);
  const held = useMemo(
    () => (holdsItsNumbers(step) ? openingValues(lesson, step) : undefined),
    [lesson, step],
  );
  const changed = useSettledLesson((state) => {
    if (!held) return false;
    const { settled, answer } = state;
    const numbers = changedNumbers(lesson, step, settled, valuesFrom(state));
    // After the answer, the step's own sliders are there to be tried.
    return Object.keys(numbers).some(
      (name) => !answer || !step.sliders?.includes(name),
    );
  });
  return { held, changed };
}
