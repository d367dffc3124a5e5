import { Fragment, use, useMemo, useRef, type ReactNode } from 'react';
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

/** A number with its power of ten and its unit, which follows a no-break space. */
const QUANTITY =
  /([−+]?\d+(?:[.,]\d+)*(?:\s?×\s?10[⁻⁰¹²³⁴-⁹]+)?(?:[°%]|\u00a0[^\s.,;:?)]+)?)/;

/** Takes parts in turn, as `split` gives them. */
function alternately(
  parts: string[],
  even: (part: string) => ReactNode,
  odd: (part: string) => ReactNode,
): ReactNode {
  return parts.map((part, index) => (
    <Fragment key={index}>{(index % 2 ? odd : even)(part)}</Fragment>
  ));
}

/** Words with symbols between dollar signs. A translator changes the words, but not the symbols or numbers. */
export function Prose({ words }: { words: string }): ReactNode {
  const withNumbers = (text: string): ReactNode =>
    alternately(
      text.split(QUANTITY),
      (plain) => plain,
      (quantity) => <span translate="no">{quantity}</span>,
    );
  // A translator replaces text nodes, so new words need a new element.
  return (
    <span key={words}>
      {alternately(words.split('$'), withNumbers, (tex) => (
        <Tex tex={tex} />
      ))}
    </span>
  );
}
