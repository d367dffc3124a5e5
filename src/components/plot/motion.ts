export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** After a hidden tab or a stall, time moves on by no more than this. */
const LONGEST_FRAME = 0.1;

/** Calls back each frame with the seconds since the last. Returns its stop. */
export function everyFrame(onFrame: (seconds: number) => void): () => void {
  let last: number | undefined;
  let request = requestAnimationFrame(function tick(now) {
    request = requestAnimationFrame(tick);
    const seconds = Math.min(LONGEST_FRAME, (now - (last ?? now)) / 1000);
    last = now;
    onFrame(seconds);
  });
  return () => cancelAnimationFrame(request);
}
