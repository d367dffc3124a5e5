import { createContext, use, useSyncExternalStore } from 'react';
import * as v from 'valibot';

import { mapValues } from '../../../formats/records.ts';
import { cacheByObject } from '../../../physics/cache.ts';
import { lessonRecordSchema } from '../../../store/lessonRecord.ts';
import { randomId } from '../../../store/randomId.ts';
import { createSavedStore } from '../../../store/savedStore.ts';
import { SAVED_ATTEMPT } from '../../practice/attempts.ts';
import type { Plan } from '../plan.ts';
import { resultSchema } from '../results/result.ts';
import { carriedOver } from './carryOver.ts';

/** The result is handed in. The rest is how the item was left, and can be made again from the result. */
const itemWorkSchema = v.object({
  result: resultSchema,
  record: v.optional(lessonRecordSchema),
  attempt: v.optional(SAVED_ATTEMPT),
  /** A Lab scene that was edited, as the text of its file. */
  scene: v.optional(v.string()),
  /** The instructor's question is open again, after an answer. */
  askingAgain: v.optional(v.boolean()),
  /** What the item asked, from `itemVersions`. */
  version: v.optional(v.string()),
  /** The question was answered in other words than it has now. */
  reworded: v.optional(v.boolean()),
});

const workSchema = v.object({
  /** Tells one student's work from another's, and chooses their numbers. */
  student: v.string(),
  name: v.string(),
  /** The number of the item that was open last. */
  place: v.optional(v.number()),
  /** By the item's key. An item that is here has been seen. */
  items: v.record(v.string(), v.fallback(itemWorkSchema, { result: {} })),
});

const savedSchema = v.object({
  version: v.literal(1),
  /** By `workName`. */
  plans: v.record(
    v.string(),
    v.object({ work: workSchema, earlier: v.optional(workSchema) }),
  ),
});

export type ItemWork = v.InferOutput<typeof itemWorkSchema>;

/** One student's work on one plan. */
export type Work = v.InferOutput<typeof workSchema>;

type SavedWork = v.InferOutput<typeof savedSchema>;

export const planWorkStore = createSavedStore<SavedWork>(
  'carom.plan-work',
  savedSchema,
  { version: 1, plans: {} },
);

/** Where a student's work is kept: in the browser, or by a course platform. */
export interface WorkStorage {
  get: () => Work;
  /** The change must be pure. */
  update: (change: (work: Work) => Work) => void;
  subscribe: (listener: () => void) => () => void;
}

export const blankWork = (student = randomId()): Work => ({
  student,
  name: '',
  items: {},
});

/** Someone else chose the id, so it is not used alone as a key. */
export const workName = (planId: string): string => `plan/${planId}`;

function changeEntry(
  planId: string,
  blank: Work,
  change: (entry: SavedWork['plans'][string]) => SavedWork['plans'][string],
): void {
  const name = workName(planId);
  planWorkStore.update((saved) => ({
    ...saved,
    plans: {
      ...saved.plans,
      [name]: change(saved.plans[name] ?? { work: blank }),
    },
  }));
}

export function workInBrowser(plan: Plan): WorkStorage {
  const blank = blankWork();
  const onPlan = cacheByObject((work: Work) => ({
    ...work,
    items: carriedOver(plan, work.items),
  }));
  return {
    get: () =>
      onPlan(planWorkStore.getState().plans[workName(plan.id)]?.work ?? blank),
    update: (change) =>
      changeEntry(plan.id, blank, (entry) => ({
        ...entry,
        work: onPlan(change(onPlan(entry.work))),
      })),
    subscribe: planWorkStore.subscribe,
  };
}

/** Gives the plan to another student at this computer, and keeps the work that was here. */
export function startAgain(planId: string): void {
  const blank = blankWork();
  changeEntry(planId, blank, ({ work }) => ({ work: blank, earlier: work }));
}

/** Exchanges the work with the one before it. */
export function restoreEarlier(planId: string): void {
  changeEntry(planId, blankWork(), ({ work, earlier = work }) => ({
    work: earlier,
    earlier: work,
  }));
}

/** Work that is here stays. Another student's on the same plan becomes the earlier work, if there is none. */
export function mergePlanWork(here: SavedWork, fromFile: SavedWork): SavedWork {
  const plans = mapValues({ ...fromFile.plans, ...here.plans }, (own, name) => {
    const other = fromFile.plans[name]?.work;
    if (!other) return own;
    if (other.student !== own.work.student) return { earlier: other, ...own };
    const items = { ...other.items, ...own.work.items };
    return { ...own, work: { ...own.work, items } };
  });
  return { ...here, plans };
}

export function changeItem(
  storage: WorkStorage,
  key: string,
  change: (item: ItemWork) => Partial<ItemWork>,
): void {
  storage.update((work) => {
    const item = work.items[key] ?? { result: {} };
    return {
      ...work,
      items: { ...work.items, [key]: { ...item, ...change(item) } },
    };
  });
}

export const WorkContext = createContext<WorkStorage | undefined>(undefined);

export function useWorkStorage(): WorkStorage {
  const storage = use(WorkContext);
  if (!storage) throw new Error('This component needs a plan around it.');
  return storage;
}

export function useWork<T>(select: (work: Work) => T): T {
  const { get, subscribe } = useWorkStorage();
  return useSyncExternalStore(subscribe, () => select(get()));
}
