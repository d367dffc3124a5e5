import { flushSync } from 'react-dom';

/** Script time for one frame. The rest is left for style, layout and paint. */
const BUDGET_MILLISECONDS = 5;

const waiting = new Set<() => void>();
let busySince: number | undefined;

let passedOver = false;

function takeTurns(frameStart: number): void {
  const start = busySince ?? frameStart;
  busySince = undefined;
  // However slow the device, one region catches up in every second frame.
  let owed = passedOver;
  passedOver = true;
  for (const update of waiting) {
    if (!owed && performance.now() - start > BUDGET_MILLISECONDS) break;
    waiting.delete(update);
    flushSync(update);
    owed = passedOver = false;
  }
  if (waiting.size > 0) requestAnimationFrame(takeTurns);
}

/** Runs an update in this frame if there is time, or else in its turn. */
export function inTurn(update: () => void): void {
  busySince ??= performance.now();
  if (waiting.size === 0) requestAnimationFrame(takeTurns);
  waiting.add(update);
}
