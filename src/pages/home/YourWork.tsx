import type { ReactNode } from 'react';
import { WorkButton } from '../work/WorkButton.tsx';
import styles from './Home.module.css';

export function YourWork(): ReactNode {
  return (
    <section className={styles.topic}>
      <h2>Your work</h2>
      <p>
        Your work is kept only in this browser, which may delete it after a week
        without a visit. Save it to a file to keep it. On a shared computer, you
        can also remove it, or start as another student.
      </p>
      <div className={styles.onward}>
        <WorkButton>Save or open your work</WorkButton>
      </div>
    </section>
  );
}
