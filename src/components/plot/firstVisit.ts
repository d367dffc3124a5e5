import { useSyncExternalStore } from 'react';

// Handles show the ways that they go until the visitor has moved one of them.

let hasMoved = false;
const listeners = new Set<() => void>();

export function noteHandleMoved(): void {
  if (hasMoved) return;
  hasMoved = true;
  for (const listener of listeners) listener();
}

/** Calls back at the first move. Returns its stop. */
export function onFirstMove(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function useIsFirstVisit(): boolean {
  return useSyncExternalStore(
    onFirstMove,
    () => !hasMoved,
    () => true,
  );
}
