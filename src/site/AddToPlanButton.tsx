import type { ReactNode } from 'react';
import { createStore } from 'zustand/vanilla';
import buttons from '../components/controls/Button.module.css';
import { Icon } from '../components/controls/Icon.tsx';
import styles from './Header.module.css';

/** The path of the figure for which the dialog "Add to a plan" is open. */
export const addingToPlanStore = createStore<string | undefined>(
  () => undefined,
);

export const addToPlan = (path: string | undefined): void =>
  addingToPlanStore.setState(path, true);

export function AddToPlanButton({ path }: { path: string }): ReactNode {
  return (
    <button
      className={buttons.quiet}
      aria-haspopup="dialog"
      title="Add to a plan"
      onClick={() => addToPlan(path)}
    >
      <Icon name="plan" />
      <span className={styles.wide}>Add to a plan</span>
    </button>
  );
}
