import { useLayoutEffect } from 'react';
import { useStore } from 'zustand';
import { noteHandleMoved, onFirstMove } from '../components/plot/firstVisit.ts';
import { preferencesStore, savePreferences } from '../store/preferences.ts';

/** A visitor who has once moved a handle is not shown how again. */
export function useRememberedMove(maySave: boolean): void {
  const isKnown = useStore(preferencesStore, (saved) => saved.movedHandle);
  useLayoutEffect(() => {
    if (isKnown) noteHandleMoved();
    else if (maySave)
      return onFirstMove(() => savePreferences({ movedHandle: true }));
  }, [isKnown, maySave]);
}
