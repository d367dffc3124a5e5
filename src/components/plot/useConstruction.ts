import { createContext, useContext, useEffect, useRef, useState } from 'react';
import { everyFrame, prefersReducedMotion } from './motion.ts';
import { useIsSaved } from './palette.ts';
import { useLayoutEffect } from './useLayoutEffect.ts';
import { EASING_SECONDS } from './useTween.ts';

/** Groups of layers. The groups are constructed in turn, and those of one group together. */
export type Sequence = readonly (readonly string[])[];

export interface Construction {
  sequence: Sequence;
  /** It plays from its start whenever this changes. Without one, it is shown finished. */
  cue?: string;
}

export const ConstructionContext = createContext<Construction>({
  sequence: [],
});

interface Span {
  start: number;
  seconds: number;
}

/** The first group waits for the view to settle. */
function schedule(
  sequence: Sequence,
  secondsOf: (name: string) => number,
): { spans: Map<string, Span>; end: number } {
  const spans = new Map<string, Span>();
  let end = EASING_SECONDS;
  for (const group of sequence) {
    const span = { start: end, seconds: Math.max(0, ...group.map(secondsOf)) };
    for (const name of group) spans.set(name, span);
    end += span.seconds;
  }
  return { spans, end };
}

/**
 * How far each of the layers that are `on` has been constructed, from 0 to 1.
 * A layer that comes on later, as with an answer, is constructed then.
 */
export function useConstruction(
  on: readonly string[],
  secondsOf: (name: string) => number,
): (name: string) => number {
  const { sequence, cue } = useContext(ConstructionContext);
  const isSaved = useIsSaved();
  const [playing, setPlaying] = useState<ReturnType<typeof schedule>>();
  const [elapsed, setElapsed] = useState(0);

  const last = useRef<{ cue?: string; on: readonly string[] }>({ on: [] });
  // Runs after every render, to know which layers were on before.
  // eslint-disable-next-line react-hooks/exhaustive-deps
  useLayoutEffect(() => {
    const isNewCue = cue !== last.current.cue;
    const done = isNewCue ? [] : last.current.on;
    last.current = { cue, on };
    const due = sequence.map((group) =>
      group.filter((name) => on.includes(name) && !done.includes(name)),
    );
    const starts = cue !== undefined && !isSaved && due.flat().length > 0;
    if (starts && !prefersReducedMotion()) {
      setPlaying(schedule(due, secondsOf));
      setElapsed(0);
    } else if (isNewCue) setPlaying(undefined);
  });

  const isRunning = playing !== undefined && elapsed < playing.end;
  useEffect(() => {
    if (isRunning)
      return everyFrame((seconds) => setElapsed((sum) => sum + seconds));
  }, [isRunning]);

  return (name) => {
    const span = isRunning && playing.spans.get(name);
    if (!span) return 1;
    return Math.min(1, Math.max(0, (elapsed - span.start) / span.seconds));
  };
}
