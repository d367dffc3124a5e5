import type { ReactNode } from 'react';
import { isAsking } from '../../store/lessonSelectors.ts';
import { isWhatIf } from '../../store/questionNumbers.ts';
import { useActions, useLesson, useSettledLesson } from '../lessonContext.ts';
import { QuestionFrame, type QuestionFrameProps } from './QuestionFrame.tsx';

/** A step's question, as a student sees it. `commit` answers it, while it is open. */
export function QuestionBox({
  name,
  children,
  commit,
}: Pick<QuestionFrameProps, 'name' | 'children' | 'commit'>): ReactNode {
  const asking = useLesson(isAsking);
  const isRecord = useSettledLesson(isWhatIf);
  const { askAgain } = useActions();
  return (
    <QuestionFrame
      {...{ name, isRecord }}
      links={asking ? [] : [{ name: 'Ask again', action: askAgain }]}
      commit={asking ? commit : undefined}
    >
      {children}
    </QuestionFrame>
  );
}
