import { beginMotion } from './stillness.ts';

export function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** After a hidden tab or a stall, time moves on by no more than this. */
const LONGEST_FRAME = 0.1;

/** A gap longer than this is a hidden tab, not a slow frame. */
const LONGEST_STALL = 1;

/**
 * Calls back each frame with the seconds by which to move on, and those that
 * really passed. Returns its stop.
 */
export function everyFrame(
  onFrame: (seconds: number, elapsed: number) => void,
): () => void {
  const endMotion = beginMotion();
  let last: number | undefined;
  let request = requestAnimationFrame(function tick(now) {
    request = requestAnimationFrame(tick);
    const elapsed = (now - (last ?? now)) / 1000;
    last = now;
    onFrame(
      Math.min(LONGEST_FRAME, elapsed),
      elapsed > LONGEST_STALL ? 0 : elapsed,
    );
  });
  return () => {
    cancelAnimationFrame(request);
    endMotion();
  };
}

/** The pace of slow motion. */
export const SLOW = 0.25;
