import { go, withQuery } from '../../site/address.ts';
import { useShortcuts } from '../../site/useShortcuts.ts';
import type { SequencePlace } from '../lesson/sequencePlace.ts';
import { advanceTo } from './talk.ts';

/** Something that the clicker goes through before it leaves a slide. */
export interface Presses {
  /** What the next press does. Missing once there are no more. */
  cue?: string;
  forward: () => void;
  /** Takes back the latest press. Says whether there was one. */
  back: () => boolean;
}

export interface Clicker {
  /** What the forward button will do. */
  cue: string;
  forward: () => void;
  back: () => void;
}

/** Goes through each of `parts` in turn, and then on to the next slide. */
export function useClicker(
  stop: SequencePlace,
  parts: readonly Presses[],
): Clicker {
  const unfinished = parts.find(({ cue }) => cue);
  const forward = unfinished?.forward ?? (() => advanceTo(stop.next));
  function back(): void {
    if (!parts.findLast((part) => part.back()))
      go(withQuery(stop.back.path, 'present'));
  }
  useShortcuts({
    PageDown: forward,
    ArrowRight: forward,
    ArrowDown: forward,
    PageUp: back,
    ArrowLeft: back,
    ArrowUp: back,
  });
  return { cue: unfinished?.cue ?? 'Next', forward, back };
}
