import { useEffect, type RefObject } from 'react';

/**
 * Formulas are broken to fit a phone, but a student's numbers can be any
 * length. This shrinks one that has outgrown its parent.
 */
export function useShrinkToFit(
  root: RefObject<HTMLElement | null>,
  wanted: boolean,
): void {
  useEffect(() => {
    const element = root.current;
    const parent = element?.parentElement;
    if (!wanted || !element || !parent) return;
    // An observer reports after layout, so measuring here forces none.
    const observer = new ResizeObserver(() => {
      const fit = Math.min(1, parent.clientWidth / element.offsetWidth || 1);
      element.style.scale = String(fit);
    });
    observer.observe(element);
    observer.observe(parent);
    return () => observer.disconnect();
  }, [root, wanted]);
}
