import * as v from 'valibot';
import { fuller } from '../../store/fuller.ts';
import { createSavedStore } from '../../store/savedStore.ts';
import { SAVED_ATTEMPT, withAttempt, type SavedAttempt } from './attempts.ts';

export interface KindProgress {
  /** Problems that were answered, or given up on. */
  tried: number;
  /** Those of them that came right before the working was shown. */
  solved: number;
}

export interface PracticeProgress {
  version: 1;
  kinds: Record<string, KindProgress>;
  /** How the latest problems were left, with any text that has not been checked. */
  attempts?: Record<string, SavedAttempt>;
}

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const NONE = { tried: 0, solved: 0 };

export const practiceStore = createSavedStore<PracticeProgress>(
  'carom.practice',
  v.object({
    version: v.literal(1),
    // One corrupt entry does not discard the others.
    kinds: v.record(
      v.string(),
      v.fallback(v.object({ tried: count, solved: count }), NONE),
    ),
    attempts: v.fallback(
      v.optional(v.record(v.string(), SAVED_ATTEMPT)),
      undefined,
    ),
  }),
  { version: 1, kinds: {} },
);

function withCounts(
  kinds: PracticeProgress['kinds'],
  more: PracticeProgress['kinds'],
): PracticeProgress['kinds'] {
  const sums = { ...kinds };
  for (const [id, { tried, solved }] of Object.entries(more)) {
    const soFar = sums[id] ?? NONE;
    if (tried + solved > 0)
      sums[id] = { tried: soFar.tried + tried, solved: soFar.solved + solved };
  }
  return sums;
}

/** Keeps an attempt, and adds what it has newly earned to its kind's counts. */
export function savePractice(
  problem: string,
  work: SavedAttempt,
  kind: string,
  earned: KindProgress,
): void {
  practiceStore.update((progress) => ({
    ...progress,
    kinds: withCounts(progress.kinds, { [kind]: earned }),
    attempts: withAttempt(progress.attempts ?? {}, problem, work),
  }));
}

export function clearPractice(): void {
  practiceStore.update(({ version }) => ({ version, kinds: {} }));
}

/** Adds what was cleared to whatever has been done since. */
export function restorePractice(cleared: PracticeProgress): void {
  practiceStore.update((progress) => ({
    ...mergePractice(progress, cleared),
    kinds: withCounts(progress.kinds, cleared.kinds),
  }));
}

/** The larger of each count, so that a file opened twice is not counted twice. */
export function mergePractice(
  here: PracticeProgress,
  fromFile: PracticeProgress,
): PracticeProgress {
  const kinds = { ...here.kinds };
  for (const [id, { tried, solved }] of Object.entries(fromFile.kinds)) {
    const soFar = kinds[id] ?? NONE;
    kinds[id] = {
      tried: Math.max(soFar.tried, tried),
      solved: Math.max(soFar.solved, solved),
    };
  }
  if (!fromFile.attempts) return { ...here, kinds };
  const attempts = { ...fromFile.attempts, ...here.attempts };
  for (const [name, work] of Object.entries(fromFile.attempts))
    attempts[name] = fuller(attempts[name] ?? work, work, (one) => [
      one.solved,
      one.tried,
      one.helped,
      one.texts.join('').length,
    ]);
  return { ...here, kinds, attempts };
}
