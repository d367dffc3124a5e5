import { useLayoutEffect, useMemo, useRef, type ReactNode } from 'react';
import { useEncounter, useSettledEncounter } from '../../store/sceneContext.ts';
import styles from './Formula.module.css';
import { fillSlots, rewriteSlots, slotTexts } from './slots.ts';
import { typeset } from './typeset.ts';

interface FormulaProps {
  tex: string;
  display?: boolean;
  /** Punctuation that follows, and must not fall to the next line alone. */
  tail?: string;
}

/** Typeset when an edit ends; during one, only its numbers are rewritten. */
export function Formula({ tex, display, tail }: FormulaProps): ReactNode {
  const live = useEncounter();
  const settled = useSettledEncounter();
  const filled = useMemo(() => fillSlots(tex, settled), [tex, settled]);
  const html = useMemo(
    () => typeset(filled, { displayMode: display, fleqn: true }),
    [filled, display],
  );

  const root = useRef<HTMLSpanElement>(null);
  const editing = live !== settled;
  // An edit that ends where it began must clear its rewritten slots too.
  useLayoutEffect(() => {
    if (root.current) root.current.innerHTML = html;
  }, [html, editing]);
  useLayoutEffect(() => {
    if (root.current && editing)
      rewriteSlots(root.current, slotTexts(tex, live));
  }, [tex, live, editing]);

  return (
    <span className={display ? styles.display : styles.inline}>
      <span ref={root} />
      {tail}
    </span>
  );
}
