import type { ReactNode } from 'react';
import buttons from '../../components/controls/Button.module.css';
import { Icon } from '../../components/controls/Icon.tsx';
import { usePresentKey } from '../../site/PresentLink.tsx';
import styles from './Home.module.css';

export function ForInstructors(): ReactNode {
  usePresentKey('/');
  const isTheFile = import.meta.env.MODE === 'single';
  return (
    <section className={styles.topic}>
      <h2>Teaching with Carom</h2>
      <p>
        You can project or print any lesson. Or make a plan: your own lecture or
        homework, with your own questions and your class’s results.{' '}
        {isTheFile
          ? 'This one file is the whole course, and it needs no network.'
          : 'The whole course also comes as one file.'}
      </p>
      <div className={styles.onward}>
        <a className={buttons.button} href="#/plan">
          <Icon name="plan" />
          Make a plan
        </a>
        <a className={buttons.button} href="#/class">
          Class results
        </a>
        <a className={buttons.button} href="#/?present" aria-keyshortcuts="P">
          <Icon name="present" />
          Present a lesson
        </a>
        {!isTheFile && (
          <a className={buttons.button} href="carom.html" download>
            <Icon name="download" />
            Download for offline use
          </a>
        )}
      </div>
    </section>
  );
}
