import type { ReactNode } from 'react';
import buttons from './Button.module.css';
import { Icon } from './Icon.tsx';
import styles from './Transport.module.css';

interface TransportProps {
  playing: boolean;
  slow: boolean;
  /** There is nothing to play for now. */
  disabled?: boolean;
  onPlay: () => void;
  onPause: () => void;
  onToggleSlow: () => void;
  /** Whatever stands between Play and Slow. */
  children: ReactNode;
}

export function Transport(props: TransportProps): ReactNode {
  const { playing, slow, disabled, onPlay, onPause, onToggleSlow } = props;
  return (
    <div className={styles.transport} role="group" aria-label="Playback">
      <button
        className={styles.play}
        disabled={disabled}
        onClick={playing ? onPause : onPlay}
      >
        <Icon name={playing ? 'pause' : 'play'} />
        <span className={buttons.roomy}>{playing ? 'Pause' : 'Play'}</span>
      </button>
      {props.children}
      <button
        className={buttons.quiet}
        aria-pressed={slow}
        onClick={onToggleSlow}
      >
        Slow
      </button>
    </div>
  );
}
