import type { ReactNode } from 'react';
import buttons from '../../components/controls/Button.module.css';
import { Prose } from '../../components/math/Prose.tsx';
import {
  HeldValuesContext,
  useActions,
  useLesson,
} from '../../player/lessonContext.ts';
import type { OptionProps } from '../../player/words/Option.tsx';
import { useQuestion } from '../../player/words/useQuestion.ts';
import { isAsking } from '../../store/lessonSelectors.ts';
import { LetteredOption, ShowOfHands } from './ShowOfHands.tsx';

/** A `Predict` put to a room. */
export function RoomQuestion({ children }: { children: ReactNode }): ReactNode {
  const { held, changed } = useQuestion();
  const asking = useLesson(isAsking);
  const hasOptions = useLesson(({ step }) => !step.question?.guess);
  const { reset } = useActions();
  const restore = changed && (
    <button className={buttons.quiet} onClick={reset}>
      The figure has other numbers: restore the question’s
    </button>
  );
  return (
    <ShowOfHands name="Predict" open={hasOptions && asking} footer={restore}>
      <HeldValuesContext value={held}>{children}</HeldValuesContext>
    </ShowOfHands>
  );
}

export function RoomOption(props: OptionProps): ReactNode {
  const { id, label, right, children } = props;
  const asking = useLesson(isAsking);
  const verdict = asking ? undefined : right ? 'right' : 'wrong';
  return (
    <LetteredOption
      typeset={<Prose words={label} />}
      {...{ id, label, verdict, children }}
    />
  );
}
