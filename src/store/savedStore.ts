import * as v from 'valibot';
import { createStore, type StoreApi } from 'zustand/vanilla';

export interface SavedStore<T> extends StoreApi<T> {
  update: (change: (current: T) => T) => void;
}

/**
 * A store kept by the browser. Where storage is blocked, full, corrupt or
 * written by a newer release, it goes on working from memory.
 */
export function createSavedStore<T extends { version: number }>(
  key: string,
  schema: v.GenericSchema<unknown, T>,
  blank: T,
  storage = (): Storage => localStorage,
): SavedStore<T> {
  let saving = true;

  function load(): T | undefined {
    try {
      const stored: unknown = JSON.parse(storage().getItem(key) ?? 'null');
      if (v.is(v.object({ version: v.number() }), stored)) {
        if (stored.version > blank.version) saving = false;
      }
      return v.parse(schema, stored);
    } catch {
      return undefined;
    }
  }

  const store = createStore<T>(() => load() ?? blank);

  function update(change: (current: T) => T): void {
    // Starting from what is stored keeps the work of another open tab.
    const next = change((saving && load()) || store.getState());
    store.setState(next, true);
    try {
      if (saving) storage().setItem(key, JSON.stringify(next));
    } catch {
      saving = false;
    }
  }

  window.addEventListener('storage', (event) => {
    if (event.key === key && saving) store.setState(load() ?? blank, true);
  });

  return { ...store, update };
}
