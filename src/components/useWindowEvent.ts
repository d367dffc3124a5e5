import { useEffect, useEffectEvent } from 'react';

/** Listens to the window for as long as the component is on the page. With `capture`, it hears an event before any element does. */
export function useWindowEvent<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
  { capture = false } = {},
): void {
  const onEvent = useEffectEvent(listener);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    window.addEventListener(type, (event) => onEvent(event), {
      capture,
      signal,
    });
    return () => listening.abort();
  }, [type, capture]);
}
