import { range } from 'd3-array';
import type { ReactNode } from 'react';
import buttons from './Button.module.css';
import { Icon } from './Icon.tsx';
import { Slider } from './Slider.tsx';
import styles from './Transport.module.css';

interface TransportProps {
  /** From −1 to 1. */
  time: number;
  contact: number;
  playing: boolean;
  slow: boolean;
  onPlay: () => void;
  onPause: () => void;
  onSeek: (time: number) => void;
  onToggleSlow: () => void;
}

const MOMENTS = range(-100, 101).map((hundredths) => hundredths / 100);

function spoken(time: number, contact: number): string {
  if (time === contact) return 'At contact';
  return `${Math.round(50 * (time + 1))}% through, ${time < contact ? 'before' : 'after'} contact`;
}

export function Transport(props: TransportProps): ReactNode {
  const {
    time,
    contact,
    playing,
    slow,
    onPlay,
    onPause,
    onSeek,
    onToggleSlow,
  } = props;
  return (
    <div className={styles.transport} role="group" aria-label="Playback">
      <button className={styles.play} onClick={playing ? onPause : onPlay}>
        <Icon name={playing ? 'pause' : 'play'} />
        <span className={buttons.roomy}>{playing ? 'Pause' : 'Play'}</span>
      </button>
      <span
        className={styles.timeline}
        style={{
          backgroundPositionX: `calc(50% + ${contact} * (50% - 0.6rem))`,
        }}
      >
        <Slider
          label="Time"
          stops={MOMENTS}
          value={time}
          valueText={spoken(time, contact)}
          onChange={onSeek}
        />
      </span>
      <button
        className={buttons.quiet}
        aria-label="Jump to contact"
        onClick={() => onSeek(contact)}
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
