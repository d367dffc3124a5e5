import { useEffect, useEffectEvent, type RefObject } from 'react';

/** Each enters one field's text, and returns whether the field must be seen to before anything else is done. */
const holds = new Set<() => boolean>();

/** Call it before acting on a key. If it is true, a field has just shown why the action should wait. */
export function isHeldByField(): boolean {
  return [...holds].map((hold) => hold()).includes(true);
}

/** While `active`, `hold` is asked before any shortcut, link or button that is not in the field. */
export function useFieldHold(
  active: boolean,
  field: RefObject<HTMLElement | null>,
  hold: () => boolean,
): void {
  const ask = useEffectEvent(hold);
  useEffect(() => {
    if (!active) return;
    const onKey = (): boolean => ask();
    let held = false;
    function onClick(event: MouseEvent): void {
      const pressed =
        event.target instanceof Element && event.target.closest('a, button');
      if (!pressed || field.current?.contains(pressed)) return;
      // The second click of a double click is no second thought.
      held = ask() || (held && event.detail > 1);
      if (!held) return;
      event.preventDefault();
      event.stopPropagation();
      field.current?.querySelector('input')?.focus({ preventScroll: true });
    }
    holds.add(onKey);
    window.addEventListener('click', onClick, true);
    return () => {
      holds.delete(onKey);
      window.removeEventListener('click', onClick, true);
    };
  }, [active, field]);
}
