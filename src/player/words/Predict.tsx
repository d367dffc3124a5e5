import type { ReactNode } from 'react';
import { Prose } from '../../components/math/Prose.tsx';
import { useLesson } from '../lessonContext.ts';
import type { OptionProps } from './Option.tsx';
import { OptionButton } from './OptionButton.tsx';
import { Question } from './Question.tsx';
import { QuestionBox } from './QuestionBox.tsx';
import { useCommit } from './useCommit.ts';

function StudentOption({ id, label, right, children }: OptionProps): ReactNode {
  const answer = useLesson((state) => state.answer);
  const commit = useCommit();
  return (
    <OptionButton
      label={<Prose words={label} />}
      right={right}
      answered={answer !== undefined}
      chosen={answer?.option === id}
      onChoose={() => commit(id)}
    >
      {children}
    </OptionButton>
  );
}

/**
 * A question, with `Option`s or a dragged guess. Its attributes are read at
 * build time, into the step's outline.
 */
export function Predict({ children }: { children: ReactNode }): ReactNode {
  const guessing = useLesson(({ step }) => step.question?.guess !== undefined);
  const action = useCommit();
  return (
    <Question words={children} Option={StudentOption}>
      <QuestionBox
        name="Predict"
        commit={guessing ? { name: 'That’s my guess', action } : undefined}
      >
        {children}
      </QuestionBox>
    </Question>
  );
}
