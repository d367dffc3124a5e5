import { useEffect, useRef, type RefObject } from 'react';

/**
 * Where an element is on the screen. Asking the browser in every move of a
 * drag would force a second layout, so it is asked again only after a press,
 * a scroll or a resize.
 */
export function useBox(element: RefObject<Element | null>): () => DOMRect {
  const known = useRef<DOMRect>(undefined);
  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, passive: true, signal: listening.signal };
    for (const change of ['pointerdown', 'scroll', 'resize'])
      window.addEventListener(
        change,
        () => (known.current = undefined),
        options,
      );
    return () => listening.abort();
  }, []);
  return () =>
    (known.current ??=
      element.current?.getBoundingClientRect() ?? new DOMRect());
}
