import type { ReactNode } from 'react';
import buttons from '../../components/controls/Button.module.css';
import { Icon } from '../../components/controls/Icon.tsx';
import { IconButton } from '../../components/controls/IconButton.tsx';
import type { Place } from '../../content/place.ts';
import { useSettledLesson } from '../../player/lessonContext.ts';
import { HallTools } from '../../site/presenting/HallTools.tsx';
import styles from './Presenter.module.css';
import type { Clicker } from './useClicker.ts';
import { statePath } from '../lesson/statePath.ts';

/** Everything that the keys do, for a mouse or a touch screen. */
export function Toolbar(props: Place & { clicker: Clicker }): ReactNode {
  const { lesson, step, clicker } = props;
  const path = useSettledLesson((state) => statePath(lesson.slug, state));
  return (
    <nav className={styles.toolbar} aria-label="Presenter">
      <HallTools path={path} title={step.title} />
      <span className={styles.count} translate="no">
        {lesson.steps.indexOf(step) + 1} / {lesson.steps.length}
      </span>
      <IconButton icon="back" name="Back" onClick={clicker.back} />
      <button
        className={`${buttons.button} ${styles.forward}`}
        aria-label={`Forward: ${clicker.cue}`}
        onClick={clicker.forward}
      >
        <span>{clicker.cue}</span>
        <Icon name="next" />
      </button>
    </nav>
  );
}
