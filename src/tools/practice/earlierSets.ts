import * as v from 'valibot';
import { createSavedStore } from '../../store/savedStore.ts';

const MOST_KEPT = 200;

const schema = v.object({
  version: v.literal(1),
  /** The latest comes first. The time is in milliseconds since 1970. */
  sets: v.array(v.object({ code: v.string(), time: v.number() })),
});

type EarlierSets = v.InferOutput<typeof schema>;

/** The sets that were made in this browser. Sheets do not lead to their key, so this is how a key that was not printed is found. */
export const earlierSetsStore = createSavedStore<EarlierSets>(
  'carom.worksheets',
  schema,
  { version: 1, sets: [] },
);

export function mergeSets(
  here: EarlierSets,
  { sets }: Pick<EarlierSets, 'sets'>,
): EarlierSets {
  const others = sets.filter(
    ({ code }) => !here.sets.some((own) => own.code === code),
  );
  const all = [...others, ...here.sets].sort((a, b) => b.time - a.time);
  return { ...here, sets: all.slice(0, MOST_KEPT) };
}

export function keepSet(code: string): void {
  const sets = [{ code, time: Date.now() }];
  earlierSetsStore.update((here) => mergeSets(here, { sets }));
}
