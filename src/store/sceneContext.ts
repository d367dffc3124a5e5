import { createContext, use } from 'react';
import { useStore } from 'zustand';
import type { Encounter } from '../physics/encounter.ts';
import type { Setup } from '../physics/setup.ts';
import { encounterFor } from './encounters.ts';
import type { SceneState, SceneStore } from './sceneStore.ts';

export const SceneContext = createContext<SceneStore | undefined>(undefined);

/** Inside a question, words keep to its numbers while the figure moves on. */
export const HeldSetupContext = createContext<Setup | undefined>(undefined);

export function useSceneStore(): SceneStore {
  const store = use(SceneContext);
  if (!store) throw new Error('This component needs a scene around it.');
  return store;
}

export function useScene<T>(select: (state: SceneState) => T): T {
  return useStore(useSceneStore(), select);
}

export function useActions(): SceneState['actions'] {
  return useScene((state) => state.actions);
}

/** The start and the two ends of an edit, for a handle or a slider. */
export function useGesture(): {
  begin: () => void;
  end: () => void;
  cancel: () => boolean;
} {
  const { beginEdit, endEdit, cancelEdit } = useActions();
  return { begin: beginEdit, end: endEdit, cancel: cancelEdit };
}

/** Selects from the encounter as it is now, in the middle of a drag too. */
export function useFromEncounter<T>(select: (encounter: Encounter) => T): T {
  const held = use(HeldSetupContext);
  return useScene((state) => select(encounterFor(held ?? state.setup)));
}

export function useEncounter(): Encounter {
  return useFromEncounter((encounter) => encounter);
}

/** The encounter as of the last finished edit. */
export function useSettledEncounter(): Encounter {
  const held = use(HeldSetupContext);
  return useScene((state) => encounterFor(held ?? state.settled));
}
