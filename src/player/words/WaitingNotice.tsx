import { useMemo, type ReactNode } from 'react';
import { withValues } from '../../formats/parameter.ts';
import {
  answeredScope,
  fromSaved,
  hasNumbers,
} from '../../store/enteredNumbers.ts';
import { openingValues } from '../../store/stepValues.ts';
import { useLesson } from '../lessonContext.ts';
import styles from './NumbersNotice.module.css';
import { fitOf } from './questionFit.ts';

/** Says why an open question does not have the numbers that a link or a plan gave it. */
export function WaitingNotice({ words }: { words: ReactNode }): ReactNode {
  const lesson = useLesson((state) => state.lesson);
  const step = useLesson((state) => state.step);
  const entered = useLesson(
    ({ record, link }) => ({ ...record.numbers, ...link })[answeredScope(step)],
  );
  const reason = useMemo(() => {
    const { parameters } = lesson.simulationOf(step);
    const waiting = step.question?.afterwards ?? fromSaved(parameters, entered);
    if (!hasNumbers(waiting)) return undefined;
    const values = withValues(parameters, openingValues(lesson, step), waiting);
    return fitOf(lesson, step, words, values).refusal;
  }, [lesson, step, entered, words]);
  if (!reason) return null;
  return (
    <div className={styles.notice} role="note">
      <span>
        This question cannot be asked with the numbers that it was given, so
        they will appear with the answer.
      </span>{' '}
      <span>{reason}</span>
    </div>
  );
}
