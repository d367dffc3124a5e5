import type { ReactNode } from 'react';
import buttons from '../../components/controls/Button.module.css';
import { Icon } from '../../components/controls/Icon.tsx';
import { IconButton } from '../../components/controls/IconButton.tsx';
import { PresenterTools } from '../../site/presenting/PresenterTools.tsx';
import type { Shared } from '../../site/share/ShareButton.tsx';
import type { SequencePlace } from '../lesson/sequencePlace.ts';
import styles from './Presenter.module.css';
import { useClicker, type Presses } from './useClicker.ts';

export interface ToolbarProps extends Pick<Shared, 'thing' | 'figurePath'> {
  stop: SequencePlace;
  presses: readonly Presses[];
}

/** The clicker's keys, with buttons that do the same for a mouse or a touch screen. */
export function Toolbar({ stop, presses, ...shared }: ToolbarProps): ReactNode {
  const { cue, forward, back } = useClicker(stop, presses);
  return (
    <nav className={styles.toolbar} aria-label="Presenter">
      <PresenterTools path={stop.path} title={stop.title} {...shared} />
      <span className={styles.count} translate="no">
        {`${stop.number} / ${stop.count}`}
      </span>
      <IconButton icon="back" name="Back" onClick={back} />
      <button
        className={`${buttons.button} ${styles.forward}`}
        aria-label={`Forward: ${cue}`}
        onClick={forward}
      >
        <span>{cue}</span>
        <Icon name="next" />
      </button>
    </nav>
  );
}
