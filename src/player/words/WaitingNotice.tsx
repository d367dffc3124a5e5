import { useMemo, type ReactNode } from 'react';
import { withValues } from '../../formats/parameter.ts';
import { hasNumbers } from '../../store/enteredNumbers.ts';
import { waitingNumbers } from '../../store/linkNumbers.ts';
import { openingValues } from '../../store/stepValues.ts';
import { useLesson } from '../lessonContext.ts';
import styles from './NumbersNotice.module.css';
import { fitOf } from './questionFit.ts';

/** Says why an open question does not have the numbers that a link or a plan gave it. */
export function WaitingNotice({ words }: { words: ReactNode }): ReactNode {
  const lesson = useLesson((state) => state.lesson);
  const step = useLesson((state) => state.step);
  const link = useLesson((state) => state.link);
  const ofPlan = step.question?.afterwards;
  const reason = useMemo(() => {
    const waiting = ofPlan ?? waitingNumbers({ lesson, step }, link);
    if (!hasNumbers(waiting)) return undefined;
    const { parameters } = lesson.simulationOf(step);
    const values = withValues(parameters, openingValues(lesson, step), waiting);
    return fitOf(lesson, step, words, values).refusal ?? '';
  }, [lesson, step, link, ofPlan, words]);
  if (reason === undefined) return null;
  return (
    <div className={styles.notice} role="note">
      <span>
        {ofPlan
          ? 'This question cannot be asked with the plan’s numbers, so they will appear with the answer.'
          : 'This question cannot be asked with the link’s numbers, so they will appear with the answer.'}
      </span>{' '}
      <span>{reason}</span>
    </div>
  );
}
