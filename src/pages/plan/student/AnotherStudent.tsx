import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import buttons from '../../../components/controls/Button.module.css';
import {
  planWorkStore,
  restoreEarlier,
  startAgain,
  workName,
} from '../../../tools/plan/store/work.ts';
import { useOpenPlan } from '../openPlan.ts';
import styles from './Student.module.css';

/** For a computer that several students use. It can be taken back, so it does not ask first. */
export function AnotherStudent(): ReactNode {
  const { id } = useOpenPlan().plan;
  const { work, earlier } =
    useStore(planWorkStore, ({ plans }) => plans[workName(id)]) ?? {};
  const started = work?.place !== undefined;
  const hasEarlier = earlier?.place !== undefined;
  if (!started && !hasEarlier) return null;
  return (
    <div className={styles.another}>
      {started && (
        <button className={buttons.quiet} onClick={() => startAgain(id)}>
          Start again as another student
        </button>
      )}
      {hasEarlier && (
        <button className={buttons.quiet} onClick={() => restoreEarlier(id)}>
          Go back to the earlier answers
        </button>
      )}
    </div>
  );
}
