import type * as v from 'valibot';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { hashOf } from '../formats/hash.ts';
import { readSaved, type Reading } from './readSaved.ts';
import {
  savingFaultsStore,
  setSavingFault,
  type SavingFault,
} from './savingFaults.ts';

export interface SavedStore<T> extends StoreApi<T> {
  /** The change must be pure: if it cannot be saved, it may be applied again later. */
  update: (change: (current: T) => T) => void;
  /** Deletes all that it holds. */
  reset: () => void;
  /** Reads what this store saved elsewhere, as in a work file. */
  read: (data: unknown) => Reading<T>;
}

interface Stored<T> extends Reading<T> {
  text: string | null;
}

const retries = new Set<() => void>();

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function faultOf(error: unknown): SavingFault {
  const { name } = Object(error) as Partial<Error>;
  return name === 'QuotaExceededError' ? 'full' : 'blocked';
}

/**
 * A store kept by the browser. Where storage is blocked, full or written by a
 * newer release, it reports the fault and works from memory until it can save.
 */
export function createSavedStore<T extends { version: number }>(
  key: string,
  schema: v.GenericSchema<unknown, T>,
  blank: T,
  storage = (): Storage => localStorage,
): SavedStore<T> {
  const read = (data: unknown): Reading<T> =>
    readSaved(data, schema, blank.version);
  let unsaved: ((current: T) => T)[] = [];
  /** The stored text that the state in memory started from. */
  let basis: string | null = null;
  let lastWritten: string | undefined;

  /** Nothing, with the fault reported, if storage is not this release's to use. */
  function load(): Stored<T> | undefined {
    try {
      const text = storage().getItem(key);
      if (text === null) return { text, newer: false, whole: true };
      const reading = read(parsed(text));
      if (!reading.newer) return { ...reading, text };
      setSavingFault(key, 'newer');
    } catch {
      setSavingFault(key, 'blocked');
    }
    return undefined;
  }

  const store = createStore<T>(() => {
    const stored = load();
    basis = stored?.text ?? null;
    return stored?.value ?? blank;
  });

  /** The latest state: what is stored, which may be another tab's, and then the unsaved changes. */
  function latest(stored: Stored<T> | undefined): T {
    const isApplied = unsaved.length > 0 && stored?.text === basis;
    if (!stored || isApplied) return store.getState();
    basis = stored.text;
    if (!stored.value) return store.getState();
    return unsaved.reduce((state, change) => change(state), stored.value);
  }

  function write(state: T, { text, whole }: Stored<T>): void {
    try {
      if (text !== null && !whole && text !== lastWritten)
        storage().setItem(
          `${key}.unreadable.${hashOf(text).toString(36)}`,
          text,
        );
      const next = JSON.stringify(state);
      storage().setItem(key, next);
      basis = lastWritten = next;
      unsaved = [];
      setSavingFault(key, undefined);
    } catch (error) {
      setSavingFault(key, faultOf(error));
    }
  }

  function update(change: (current: T) => T): void {
    const stored = load();
    const next = change(latest(stored));
    unsaved.push(change);
    if (stored) write(next, stored);
    store.setState(next, true);
    // If this could be saved, there may be room for the other stores too.
    if (unsaved.length === 0) retries.forEach((other) => other());
  }

  /** Saves what is unsaved, or else takes up what is stored. */
  function sync(): void {
    if (unsaved.length > 0) return update((state) => state);
    const stored = load();
    if (!stored) return;
    setSavingFault(key, undefined);
    const state = stored.text === null ? blank : stored.value;
    if (state) store.setState(state, true);
  }

  function retry(): void {
    if (savingFaultsStore.getState()[key]) sync();
  }

  retries.add(retry);
  window.addEventListener('storage', (event) =>
    event.key === key ? sync() : retry(),
  );
  // The user may have freed or allowed storage while away.
  window.addEventListener('focus', retry);
  window.addEventListener('pagehide', retry);

  return { ...store, update, read, reset: () => update(() => blank) };
}
