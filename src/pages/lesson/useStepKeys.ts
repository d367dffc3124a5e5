import { useEffect } from 'react';
import { go } from '../address.ts';

const OWNS_ARROWS = 'input, textarea, select, [role="slider"]';

/** The Page keys always step. The arrows do unless a control wants them. */
export function useStepKeys(back: string, next: string): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const { key, target, altKey, ctrlKey, metaKey, shiftKey } = event;
      if (altKey || ctrlKey || metaKey || shiftKey) return;
      const taken = target instanceof Element && target.closest(OWNS_ARROWS);
      const paths: Record<string, string> = {
        PageUp: back,
        PageDown: next,
        ...(!taken && { ArrowLeft: back, ArrowRight: next }),
      };
      const path = paths[key];
      if (path === undefined) return;
      event.preventDefault();
      // Leaving a field hands in what was typed there.
      if (taken && target instanceof HTMLElement) target.blur();
      go(path);
    }
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, [back, next]);
}
