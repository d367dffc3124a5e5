import type { CSSProperties, KeyboardEvent, ReactNode } from 'react';
import {
  indexAhead,
  indexAt,
  playedBy,
  progressOf,
  timeAfter,
  type Chapter,
} from '../../formats/chapters.ts';
import styles from './Chapters.module.css';
import { IconButton } from './IconButton.tsx';

interface ChapterSliderProps {
  chapters: readonly Chapter[];
  /** From −1 to 1. */
  time: number;
  /** The last time that can be reached. */
  until: number;
  /** The index of the chapter that comes next. */
  next: number;
  onSeek: (time: number) => void;
  onPlay: (index: number) => void;
}

/** The slider counts hundredths of the playback's time, as `TimeSlider` does. */
const PER_UNIT = 100;

function spoken(chapters: readonly Chapter[], time: number): string {
  const index = indexAt(chapters, time);
  const percent = Math.round(100 * (playedBy(chapters, time) - index));
  const stage = `Stage ${index + 1} of ${chapters.length}: ${chapters[index]?.name}`;
  return percent === 100 ? stage : `${stage}, ${percent}% through`;
}

/** A timeline in named parts. A narrow one has two arrows in place of the names. */
export function ChapterSlider(props: ChapterSliderProps): ReactNode {
  const { chapters, time, until, next, onSeek, onPlay } = props;
  const current = indexAt(chapters, time);
  const reachable = indexAhead(chapters, until);
  const goBack = (): void => onSeek(timeAfter(chapters, current));
  const goOn = (): void =>
    onSeek(
      timeAfter(chapters, Math.min(reachable, indexAhead(chapters, time) + 1)),
    );

  function onKeyDown(event: KeyboardEvent): void {
    const move = {
      ArrowLeft: goBack,
      ArrowDown: goBack,
      ArrowRight: goOn,
      ArrowUp: goOn,
    }[event.key];
    if (!move) return;
    event.preventDefault();
    move();
  }

  return (
    <div className={styles.chapters}>
      <span className={styles.arrow}>
        <IconButton
          icon="stepBack"
          name="Previous stage"
          aria-disabled={time === -1}
          onClick={goBack}
        />
      </span>
      <div className={styles.track}>
        <input
          className={styles.slider}
          type="range"
          min={0}
          max={2 * PER_UNIT}
          step="any"
          value={PER_UNIT * (time + 1)}
          aria-label="Time"
          aria-valuetext={spoken(chapters, time)}
          onChange={({ target }) => onSeek(Number(target.value) / PER_UNIT - 1)}
          onKeyDown={onKeyDown}
        />
        <div className={styles.parts}>
          {chapters.map(({ id, name }, index) => (
            <div
              key={id}
              style={
                { '--played': progressOf(chapters, id, time) } as CSSProperties
              }
            >
              <button
                aria-current={index === current && 'step'}
                disabled={index >= reachable}
                onClick={() => onPlay(index)}
              >
                {name}
              </button>
            </div>
          ))}
        </div>
      </div>
      <span className={styles.arrow}>
        <IconButton
          icon="stepOn"
          name="Next stage"
          aria-disabled={next >= reachable}
          onClick={() => next < reachable && onPlay(next)}
        />
      </span>
    </div>
  );
}
