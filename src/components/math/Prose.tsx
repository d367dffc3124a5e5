import { Fragment, type ReactNode } from 'react';
import { Tex } from './Tex.tsx';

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
