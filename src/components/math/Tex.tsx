import { use, useMemo, useRef, type ReactNode } from 'react';
import styles from './Formula.module.css';
import { NotationContext } from './notationContext.ts';
import './terms.css';
import { useShrinkToFit } from './useShrinkToFit.ts';
import { useTypeset } from './useTypeset.ts';

/** A formula with no live numbers. Its TeX is ours, never a user's. */
export function Tex({
  tex,
  display = false,
}: {
  tex: string;
  display?: boolean;
}): ReactNode {
  const root = useRef<HTMLSpanElement>(null);
  const notation = use(NotationContext);
  const typeset = useTypeset();
  const html = useMemo(
    () => ({
      __html: typeset(tex, { displayMode: display, fleqn: true }, notation),
    }),
    [typeset, tex, display, notation],
  );
  useShrinkToFit(root, display);
  return (
    <span className={display ? styles.display : styles.flowing} translate="no">
      <span ref={root} dangerouslySetInnerHTML={html} />
    </span>
  );
}
