import { useUndoKeys } from '../../components/controls/useUndoKeys.ts';
import { prefersReducedMotion } from '../../components/plot/motion.ts';
import { useShortcuts } from '../../site/useShortcuts.ts';
import { useLabStore } from './store/labContext.ts';
import { atLastHit, atNextHit } from './store/timeline.ts';

/** Space plays, a clicker goes from contact to contact, and the usual keys undo. */
export function useLabKeys(): void {
  const store = useLabStore();
  const { actions } = store.getState();
  useShortcuts({
    ' ': () => (store.getState().playing ? actions.pause() : actions.play()),
    PageDown: () =>
      prefersReducedMotion() || store.getState().playing
        ? actions.seek(atNextHit)
        : actions.play(true),
    PageUp: () => actions.seek(atLastHit),
  });

  useUndoKeys(actions.undo, actions.redo);
}
