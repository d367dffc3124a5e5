import type { ReactNode, Ref } from 'react';
import { isAsking } from '../../store/lessonSelectors.ts';
import { useActions, useLesson } from '../lessonContext.ts';
import question from './Predict.module.css';
import { useCommit } from './useCommit.ts';
import { VanishingButton } from './VanishingButton.tsx';
import styles from './WhatIf.module.css';

/** Stands in for a question whose words would be false with its numbers. */
export function Refusal({
  reason,
  ref,
}: {
  reason: string;
  ref: Ref<HTMLParagraphElement>;
}): ReactNode {
  const asking = useLesson(isAsking);
  const { askAgain, reset } = useActions();
  const commit = useCommit();

  function askWithUsualNumbers(): void {
    askAgain();
    reset();
  }

  return (
    <div className={question.predict} role="group" aria-label="Question">
      <p ref={ref}>
        <span>
          {asking
            ? 'This step’s question cannot be asked with these numbers.'
            : 'This step’s question could not be asked with the numbers that you gave it.'}
        </span>{' '}
        <span>{reason}</span>
      </p>
      <div className={styles.buttons}>
        <VanishingButton onClick={askWithUsualNumbers}>
          Ask it with the usual numbers
        </VanishingButton>
        {asking && (
          <VanishingButton onClick={() => commit()}>
            Skip it, and show what happens
          </VanishingButton>
        )}
      </div>
    </div>
  );
}
