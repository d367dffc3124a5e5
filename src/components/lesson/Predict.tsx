import { useMemo, useRef, type ReactNode } from 'react';
import { withNumbers } from '../../formats/numbers.ts';
import {
  HeldSetupContext,
  useActions,
  useScene,
} from '../../store/sceneContext.ts';
import { isAsking } from '../../store/sceneStore.ts';
import { defaultSetup, differences } from '../../store/stepSetup.ts';
import buttons from '../controls/Button.module.css';
import styles from './Predict.module.css';
import { useCommit } from './useCommit.ts';

/**
 * A question, with `Option`s or a dragged guess. Its attributes are read at
 * build time, into the step's outline.
 */
export function Predict({ children }: { children: ReactNode }): ReactNode {
  const step = useScene((state) => state.step);
  const lessonNumbers = useScene((state) => state.lessonNumbers);
  const asking = useScene(isAsking);
  const { askAgain, reset } = useActions();
  const commit = useCommit();
  const root = useRef<HTMLDivElement>(null);

  const guessing = step.question?.guess !== undefined;
  const held = useMemo(
    () => (guessing ? undefined : defaultSetup(step, lessonNumbers)),
    [guessing, step, lessonNumbers],
  );
  const strayed = useScene(({ settled }) => {
    if (!held) return false;
    const due = withNumbers(held, (!asking && step.question?.then) || {});
    return differences(step, lessonNumbers, settled, due).length > 0;
  });

  /** These buttons vanish when pressed, and focus must not fall to the page. */
  function keepingFocus(action: () => void): void {
    action();
    root.current?.focus({ preventScroll: true });
  }

  return (
    <div
      className={styles.predict}
      role="group"
      aria-label="Predict"
      tabIndex={-1}
      ref={root}
    >
      <div className={styles.heading}>
        <span aria-hidden>Predict</span>
        {strayed && (
          <button className={styles.link} onClick={() => keepingFocus(reset)}>
            Figure changed: restore it
          </button>
        )}
        {!asking && (
          <button
            className={styles.link}
            onClick={() => keepingFocus(askAgain)}
          >
            Ask again
          </button>
        )}
      </div>
      <HeldSetupContext value={held}>{children}</HeldSetupContext>
      {guessing && asking && (
        <button
          className={`${buttons.button} ${styles.commit}`}
          onClick={() => keepingFocus(commit)}
        >
          That’s my guess
        </button>
      )}
    </div>
  );
}
