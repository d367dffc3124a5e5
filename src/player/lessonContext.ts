import { createContext, use, useMemo } from 'react';
import { useStore, type StoreApi } from 'zustand';
import type { Gesture } from '../components/plot/useDrag.ts';
import type { Values } from '../formats/parameter.ts';
import type { LessonState } from '../store/lessonState.ts';
import { factsOf, type Condition } from './quantities.ts';
import type { Simulation } from './simulation.ts';

export type PlayerState = LessonState<Simulation>;

export type PlayerStore = StoreApi<PlayerState>;

export const LessonContext = createContext<PlayerStore | undefined>(undefined);

/** Inside a question, words keep to its numbers while the figure moves on. */
export const HeldValuesContext = createContext<Values | undefined>(undefined);

export function useLessonStore(): PlayerStore {
  const store = use(LessonContext);
  if (!store) throw new Error('This component needs a lesson around it.');
  return store;
}

export function useLesson<T>(select: (state: PlayerState) => T): T {
  return useStore(useLessonStore(), select);
}

/** For a selector that does not read `values`. The moves of a drag do not run it. */
export function useSettledStore<T>(
  store: PlayerStore,
  select: (state: PlayerState) => T,
): T {
  const settledStore = useMemo(
    (): PlayerStore => ({
      ...store,
      subscribe: (listener) =>
        store.subscribe((now, before) => {
          const isMove =
            now.values !== before.values && now.settled === before.settled;
          if (!isMove) listener(now, before);
        }),
    }),
    [store],
  );
  return useStore(settledStore, select);
}

export function useSettledLesson<T>(select: (state: PlayerState) => T): T {
  return useSettledStore(useLessonStore(), select);
}

export function useActions(): PlayerState['actions'] {
  return useLessonStore().getState().actions;
}

export function useSimulation(): Simulation {
  return useLesson((state) => state.simulation);
}

export function useGesture(): Gesture {
  const { beginEdit, endEdit, cancelEdit } = useActions();
  return useMemo(
    () => ({ begin: beginEdit, end: endEdit, cancel: cancelEdit }),
    [beginEdit, endEdit, cancelEdit],
  );
}

/** Selects from the values as they are now, in the middle of a drag too. */
export function useFromValues<T>(select: (values: Values) => T): T {
  const held = use(HeldValuesContext);
  return useLesson((state) => select(held ?? state.values));
}

/** The values as of the last finished edit. */
export function useSettledValues(): Values {
  const held = use(HeldValuesContext);
  return useLesson((state) => held ?? state.settled);
}

/** Whether a condition holds now. */
export function useCondition(condition: Condition): boolean {
  const simulation = useSimulation();
  return useFromValues((values) => condition(factsOf(simulation, values)));
}
