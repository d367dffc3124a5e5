import { least } from 'd3-array';
import { useMemo, useRef, type ReactNode } from 'react';
import { Slider } from '../../components/controls/Slider.tsx';
import { plural } from '../../formats/count.ts';
import { formatShort } from '../../formats/formatNumber.ts';
import type { LoggedHit } from '../../physics/lab/recording.ts';
import styles from './LabPlayback.module.css';
import { formatClock } from './labReadings.ts';
import { useLab, useLabActions } from './store/labContext.ts';
import { atHit, atTime } from './store/timeline.ts';

const PARTS = 500;
const STOPS = Array.from({ length: PARTS + 1 }, (_, part) => part / PARTS);

/** A pointer this near a collision, as a share of the timeline, lands on it. */
const SNAP_DISTANCE = 0.006;
/** Past so many collisions, their marks run together: they fade, and the pointer does not snap to them. */
const MANY_HITS = 150;

/** From top to bottom: tall for two balls, and short for a wall. */
const STROKES = { balls: '0V10', walls: '2.2V7.8' };

/** One stroke for each thousandth of the timeline that has a collision. It runs in every frame of a long run. */
function marksFor(
  hits: readonly LoggedHit[],
  count: number,
  from: number,
  span: number,
): { balls: string; walls: string } {
  const paths = { balls: '', walls: '' };
  const last = { balls: -1, walls: -1 };
  for (let index = 0; index < count; index++) {
    const { time, b } = hits[index]!;
    if (time - from > span) break;
    const x = Math.round((1000 * (time - from)) / span);
    const kind = b === 'wall' ? 'walls' : 'balls';
    if (x === last[kind]) continue;
    paths[kind] += `M${x} ${STROKES[kind]}`;
    last[kind] = x;
  }
  return paths;
}

/** Scrubs the run both ways. Every collision on record has its mark. */
export function LabTimeline(): ReactNode {
  const { recording, cursor, end, rate } = useLab((state) => state.timeline);
  const { seek } = useLabActions();
  const { hits, first } = recording;
  const span = end - first.time || 1;
  const now = formatClock(cursor.time, rate);
  const byPointer = useRef(false);

  // `hits` grows in place, so its length says when to look again.
  const count = hits.length;
  const marks = useMemo(
    () => marksFor(hits, count, first.time, span),
    [hits, count, first, span],
  );

  function scrub(part: number): void {
    const time = first.time + part * span;
    const near = least(hits, (hit) => Math.abs(hit.time - time));
    const snapsToHit =
      byPointer.current &&
      part > 0 &&
      count < MANY_HITS &&
      near &&
      Math.abs(near.time - time) <= SNAP_DISTANCE * span;
    seek(
      (timeline) =>
        (snapsToHit && atHit(timeline, near.index)) || atTime(timeline, time),
    );
  }

  return (
    <div className={styles.timeline}>
      <span
        className={styles.rail}
        role="presentation"
        onPointerDown={() => (byPointer.current = true)}
        onKeyDown={() => (byPointer.current = false)}
      >
        <svg
          viewBox="0 0 1000 10"
          preserveAspectRatio="none"
          opacity={count > MANY_HITS ? 0.35 : 1}
          aria-hidden
        >
          <path d={marks.walls} className={styles.wall} />
          <path d={marks.balls} />
        </svg>
        <Slider
          label="Time"
          stops={STOPS}
          value={(cursor.time - first.time) / span}
          valueText={plural(
            cursor.passed,
            `${now}, after # collision`,
            `${now}, after # collisions`,
          )}
          onChange={scrub}
        />
      </span>
      <span className={styles.clock} role="timer">
        <span translate="no">{now}</span>
        {rate !== 1 && <small>{`at ${formatShort(rate)} × real time`}</small>}
      </span>
    </div>
  );
}
