import * as v from 'valibot';
import { createSavedStore } from '../../store/savedStore.ts';

export const SAVED_ATTEMPT = v.object({
  texts: v.array(v.string()),
  /** Whether Check has been pressed on these texts. */
  checked: v.boolean(),
  /** How often help was asked for: each hint in turn, and then the working. */
  helped: v.number(),
  /** Whether it has already been counted in the student's progress. */
  tried: v.boolean(),
  solved: v.boolean(),
});

/** How far a student has got with one problem. */
export type SavedAttempt = v.InferOutput<typeof SAVED_ATTEMPT>;

const MOST_KEPT = 50;

/** Lasts as long as the tab, so that Back or a reload finds a problem as it was left. */
export const attemptsStore = createSavedStore(
  'carom.attempts',
  v.object({
    version: v.literal(1),
    problems: v.record(v.string(), SAVED_ATTEMPT),
  }),
  { version: 1, problems: {} },
  () => sessionStorage,
);

export function saveAttempt(problem: string, work: SavedAttempt): void {
  attemptsStore.update((saved) => {
    const others = Object.entries(saved.problems).filter(
      ([name]) => name !== problem,
    );
    const problems = Object.fromEntries([
      ...others.slice(1 - MOST_KEPT),
      [problem, work],
    ]);
    return { ...saved, problems };
  });
}
