import { range } from 'd3-array';
import type { ReactNode } from 'react';
import buttons from './Button.module.css';
import { Icon } from './Icon.tsx';
import { Slider } from './Slider.tsx';
import styles from './Transport.module.css';

interface TransportProps {
  /** From −1 to 1, with contact at 0. */
  time: number;
  playing: boolean;
  slow: boolean;
  onPlay: () => void;
  onPause: () => void;
  onSeek: (time: number) => void;
  onToggleSlow: () => void;
}

const MOMENTS = range(-100, 101).map((hundredths) => hundredths / 100);

function spoken(time: number): string {
  if (time === 0) return 'At contact';
  const percent = Math.round(100 * (time < 0 ? time + 1 : time));
  return `${percent}% of the way ${time < 0 ? 'in' : 'out'}`;
}

export function Transport(props: TransportProps): ReactNode {
  const { time, playing, slow, onPlay, onPause, onSeek, onToggleSlow } = props;
  return (
    <div className={styles.transport} role="group" aria-label="Playback">
      <button className={styles.play} onClick={playing ? onPause : onPlay}>
        <Icon name={playing ? 'pause' : 'play'} />
        <span className={buttons.roomy}>{playing ? 'Pause' : 'Play'}</span>
      </button>
      <span className={styles.timeline}>
        <Slider
          label="Time"
          stops={MOMENTS}
          value={time}
          valueText={spoken(time)}
          onChange={onSeek}
        />
      </span>
      <button
        className={buttons.quiet}
        aria-label="Jump to contact"
        onClick={() => onSeek(0)}
      >
        <Icon name="contact" />
        <span className={buttons.roomy}>Contact</span>
      </button>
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
