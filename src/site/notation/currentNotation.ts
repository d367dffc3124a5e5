import { useSyncExternalStore } from 'react';
import { createStore } from 'zustand';
import { DEFAULT_NOTATION, type Notation } from '../../formats/notation.ts';
import { preferencesStore, savePreferences } from '../../store/preferences.ts';

/** The notation that a link asked for. It is never saved, and lasts until the visitor chooses. */
export const linkedNotationStore = createStore<Notation | undefined>(
  () => undefined,
);

export function currentNotation(): Notation {
  return (
    linkedNotationStore.getState() ??
    preferencesStore.getState().notation ??
    DEFAULT_NOTATION
  );
}

/** Calls back whenever the notation may have changed. Returns its stop. */
export function watchNotation(listener: () => void): () => void {
  const stops = [linkedNotationStore, preferencesStore].map((store) =>
    store.subscribe(listener),
  );
  return () => stops.forEach((stop) => stop());
}

export function useCurrentNotation(): Notation {
  return useSyncExternalStore(watchNotation, currentNotation);
}

export function chooseNotation(notation: Notation): void {
  savePreferences({ notation });
  linkedNotationStore.setState(undefined, true);
}

/** The part of a query that passes a notation on. The default needs none. */
export function notationQuery(notation: Notation): string | undefined {
  return notation === DEFAULT_NOTATION ? undefined : `notation=${notation}`;
}
