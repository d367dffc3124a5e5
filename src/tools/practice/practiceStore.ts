import * as v from 'valibot';
import { createSavedStore } from '../../store/savedStore.ts';

export interface KindProgress {
  /** Problems that were answered, or given up on. */
  tried: number;
  /** Those of them that came right before the working was shown. */
  solved: number;
}

export interface PracticeProgress {
  version: 1;
  kinds: Record<string, KindProgress>;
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
  }),
  { version: 1, kinds: {} },
);

/** Adds to the counts of some kinds. */
export function addPractice(more: Record<string, Partial<KindProgress>>): void {
  practiceStore.update((progress) => {
    const kinds = { ...progress.kinds };
    for (const [id, { tried = 0, solved = 0 }] of Object.entries(more)) {
      const soFar = kinds[id] ?? NONE;
      kinds[id] = { tried: soFar.tried + tried, solved: soFar.solved + solved };
    }
    return { ...progress, kinds };
  });
}

export function clearPractice(): void {
  practiceStore.update((progress) => ({ ...progress, kinds: {} }));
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
  return { ...here, kinds };
}
