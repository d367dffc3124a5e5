import { Fragment, useMemo, type ReactNode } from 'react';
import { typeset } from '../../components/math/typeset.ts';
import styles from './OwnText.module.css';

/** A formula starts and ends without a space, and no digit follows it, so "$5 or $10" stays text. */
const FORMULA = /((?<!\\)\$(?!\s)(?:\\.|[^$\\\n])+(?<!\s)\$(?!\d))/;

function refuse(): never {
  throw new Error('A plan’s formulas may not use this command.');
}

/** Nothing, if KaTeX refuses the formula or would need to trust it. */
function markupOf(tex: string): { __html: string } | undefined {
  try {
    const limits = { maxSize: 4, maxExpand: 100 };
    const options = { macros: {}, trust: refuse, strict: false, ...limits };
    return { __html: typeset(tex, options) };
  } catch {
    return undefined;
  }
}

function OwnFormula({ typed }: { typed: string }): ReactNode {
  const markup = useMemo(() => markupOf(typed.slice(1, -1)), [typed]);
  if (!markup) return <span translate="no">{typed}</span>;
  return (
    <span
      className={styles.formula}
      translate="no"
      dangerouslySetInnerHTML={markup}
    />
  );
}

/** Someone else's plain text, with formulas between dollar signs. It never becomes markup. */
export function OwnText({ text }: { text: string }): ReactNode {
  // A translator replaces text nodes, so new words need a new element.
  return (
    <span key={text} className={styles.text} dir="auto">
      {text.split(FORMULA).map((part, index) => (
        <Fragment key={index}>
          {index % 2 ? (
            <OwnFormula typed={part} />
          ) : (
            part.replaceAll('\\$', '$')
          )}
        </Fragment>
      ))}
    </span>
  );
}

/** The same, with a paragraph for each stretch between blank lines. */
export function OwnParagraphs({ text = '' }: { text?: string }): ReactNode {
  return text
    .split(/\n\s*\n/)
    .filter((paragraph) => paragraph.trim())
    .map((paragraph, index) => (
      <p key={index}>
        <OwnText text={paragraph.trim()} />
      </p>
    ));
}

/** The formulas in a text that will be shown as typed. */
export function badFormulasIn(text: string): string[] {
  return text
    .split(FORMULA)
    .filter((part, index) => index % 2 && !markupOf(part.slice(1, -1)));
}
