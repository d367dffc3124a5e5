import { useEffect, useEffectEvent } from 'react';

/** Ctrl+Z undoes, and Ctrl+Y or Ctrl+Shift+Z redoes, with ⌘ too. */
export function useUndoKeys(undo: () => void, redo: () => void): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const key = event.key.toLowerCase();
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (!isShortcut || (key !== 'z' && key !== 'y')) return;
    // Text that is not yet entered has its own undo, and a dialog hides what would be undone.
    const typing = (event.target as Element).matches?.('[data-typing=true]');
    if (typing || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) redo();
    else undo();
  });
  useEffect(() => {
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, []);
}
