import type { ReactNode } from 'react';
import buttons from '../../components/controls/Button.module.css';
import { Icon } from '../../components/controls/Icon.tsx';
import { IconButton } from '../../components/controls/IconButton.tsx';
import { useScene } from '../../store/sceneContext.ts';
import type { Place } from '../lesson/neighbours.ts';
import { scenePath } from '../lesson/useLessonScene.ts';
import { ShareButton } from '../share/ShareButton.tsx';
import styles from './Presenter.module.css';
import type { Clicker } from './useClicker.ts';
import { toggleFullScreen, useHall } from './useHall.ts';

/** Everything that the keys do, for a mouse or a touch screen. */
export function Toolbar(
  props: Place & { clicker: Clicker; onHelp: () => void },
): ReactNode {
  const { lesson, step, clicker, onHelp } = props;
  const path = useScene((state) => scenePath(lesson.slug, state));
  const [theme, switchTheme] = useHall();
  const dark = theme === 'dark';
  return (
    <nav className={styles.toolbar} aria-label="Presenter">
      <ShareButton path={path} title={step.title} />
      <IconButton
        icon={dark ? 'sun' : 'moon'}
        name={`Switch to the ${dark ? 'light' : 'dark'} theme`}
        onClick={switchTheme}
      />
      <IconButton icon="expand" name="Full screen" onClick={toggleFullScreen} />
      <IconButton icon="help" name="Keys" onClick={onHelp} />
      <IconButton
        icon="cross"
        name="Leave the presenter"
        onClick={clicker.leave}
      />
      <span className={styles.count}>
        {lesson.steps.indexOf(step) + 1} / {lesson.steps.length}
      </span>
      <IconButton icon="back" name="Back" onClick={clicker.back} />
      <button
        className={`${buttons.button} ${styles.forward}`}
        aria-label={`Forward: ${clicker.cue}`}
        onClick={clicker.forward}
      >
        {clicker.cue}
        <Icon name="next" />
      </button>
    </nav>
  );
}
