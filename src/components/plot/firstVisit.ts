import { useState } from 'react';
import { useLayoutEffect } from './useLayoutEffect.ts';

// Handles show the ways that they go until the visitor has moved one of them.

let hasMoved = false;
const listeners = new Set<() => void>();

export function noteHandleMoved(): void {
  if (hasMoved) return;
  hasMoved = true;
  for (const listener of listeners) listener();
}

/** As in a browser that has never opened the site. */
export function forgetMoves(): void {
  hasMoved = false;
}

/** Calls back at the first move. Returns its stop. */
export function onFirstMove(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function useIsFirstVisit(): boolean {
  // It starts as a server draws it, and is put right before the page is painted.
  const [isFirst, setIsFirst] = useState(true);
  useLayoutEffect(() => {
    if (!hasMoved) return onFirstMove(() => setIsFirst(false));
    setIsFirst(false);
  }, []);
  return isFirst;
}
