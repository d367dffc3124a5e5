import type { ReactNode } from 'react';
import { isAsking } from '../../store/lessonSelectors.ts';
import { HeldValuesContext, useActions, useLesson } from '../lessonContext.ts';
import { QuestionFrame, type QuestionFrameProps } from './QuestionFrame.tsx';
import { useQuestion } from './useQuestion.ts';

/** A step's question, with words that keep to the question's numbers. `commit` answers it, while it is open. */
export function QuestionBox({
  name,
  children,
  commit,
}: Omit<QuestionFrameProps, 'links'>): ReactNode {
  const asking = useLesson(isAsking);
  const { askAgain, reset } = useActions();
  const { held, changed } = useQuestion();
  const links = [
    changed && {
      name: 'The figure has other numbers: restore the question’s',
      action: reset,
    },
    !asking && { name: 'Ask again', action: askAgain },
  ];
  return (
    <QuestionFrame {...{ name, links }} commit={asking ? commit : undefined}>
      <HeldValuesContext value={held}>{children}</HeldValuesContext>
    </QuestionFrame>
  );
}
