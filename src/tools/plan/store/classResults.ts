import * as v from 'valibot';
import { createStore } from 'zustand/vanilla';
import { createSavedStore } from '../../../store/savedStore.ts';
import { readHandInCode } from '../results/handIn.ts';
import { inSlices } from '../results/inSlices.ts';
import {
  checkCount,
  MOST_HAND_INS,
  type Batch,
} from '../results/readHandIns.ts';

const schema = v.object({
  version: v.literal(1),
  received: v.array(v.object({ source: v.string(), code: v.string() })),
  plans: v.array(v.string()),
  refused: v.array(v.object({ source: v.string(), cause: v.string() })),
});

export const NO_HAND_INS: Batch = { received: [], plans: [], refused: [] };

/** Students' names stay only as long as the tab, because the computer may be shared. */
export const savedClassStore = createSavedStore<v.InferOutput<typeof schema>>(
  'carom.class',
  schema,
  { version: 1, ...NO_HAND_INS },
  () => sessionStorage,
);

/** The hand-ins, once those that the tab had saved have been read. */
export const classStore = createStore<Batch | undefined>(() => undefined);

export function setClass(batch: Batch): void {
  const received = batch.received.map(({ source, code }) => ({ source, code }));
  classStore.setState(batch, true);
  savedClassStore.update(({ version }) => ({ version, ...batch, received }));
}

/** Reads what was here before a reload. */
export async function restoreClass(): Promise<void> {
  if (classStore.getState()) return;
  const { received, plans, refused } = savedClassStore.getState();
  const read = await inSlices(received, (saved) => ({
    ...saved,
    handIn: readHandInCode(saved.code),
  }));
  classStore.setState((now) => now ?? { received: read, plans, refused }, true);
}

/** Returns what was new. Throws, and adds nothing, if there would be too many. */
export function addToClass(batch: Batch): Batch {
  const here = classStore.getState() ?? NO_HAND_INS;
  const sources = new Map(
    here.received.map(({ code, source }) => [code, source]),
  );
  const added: Batch = { ...batch, received: [], refused: [...batch.refused] };
  for (const one of batch.received) {
    const twin = sources.get(one.code);
    if (twin === undefined) {
      sources.set(one.code, one.source);
      added.received.push(one);
    } else {
      const cause = `It is a duplicate of the hand-in of ${one.handIn.name} in “${twin}”.`;
      added.refused.push({ source: one.source, cause });
    }
  }
  checkCount(sources.size);
  setClass({
    received: [...here.received, ...added.received],
    plans: [...new Set([...added.plans, ...here.plans])],
    refused: [...added.refused, ...here.refused].slice(0, MOST_HAND_INS),
  });
  return added;
}
