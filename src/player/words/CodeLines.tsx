import clsx from 'clsx';
import { useEffect, type ReactNode, type RefObject } from 'react';
import { termClasses } from '../../components/plot/marks.ts';
import type { Listing } from '../../formats/listing.ts';
import {
  useCondition,
  useFromValues,
  useSimulation,
} from '../lessonContext.ts';
import { quantityNamed, textOf } from '../quantities.ts';
import styles from './CodeLines.module.css';

interface CodeLinesProps {
  listing: Listing;
  /** The names of the lines that are running. With none, all are shown alike. */
  running: readonly string[];
  watched: Record<string, string>;
  ref: RefObject<HTMLPreElement | null>;
}

/** The test that ends the function early when the balls do not collide. */
const GUARD = 'if closing';

function Watch(props: { quantity: string; guarded: boolean }): ReactNode {
  const quantity = quantityNamed(useSimulation(), props.quantity);
  const skipped = useCondition(({ hit }) => props.guarded && !hit);
  const text = useFromValues((values) => textOf(quantity, values));
  return (
    <span className={clsx(styles.watch, termClasses(quantity.term))}>
      <span className="spoken">{' gives '}</span>
      {skipped ? 'not run' : text}
    </span>
  );
}

/** A listing as a debugger shows it: the running lines marked, with their values. */
export function CodeLines({
  listing,
  running,
  watched,
  ref,
}: CodeLinesProps): ReactNode {
  const { lines, language } = listing;
  const guard = lines.findIndex(({ name }) => name === GUARD);
  const isRunning = (index: number): boolean =>
    running.includes(lines[index]?.name ?? '');

  useEffect(() => {
    const window = ref.current;
    const marked =
      window?.querySelectorAll<HTMLElement>('[data-running="true"]') ?? [];
    const [first, last] = [marked[0], marked[marked.length - 1]];
    if (!window || !first || !last) return;
    const middle = (first.offsetTop + last.offsetTop + last.offsetHeight) / 2;
    const { height } = first.getBoundingClientRect();
    // Stopping on a whole line leaves none cut in half.
    window.scrollTop =
      height * Math.round((middle - window.clientHeight / 2) / height);
  }, [listing, ref]);

  return (
    <pre
      className={styles.window}
      ref={ref}
      // It scrolls, so the keyboard must be able to reach it.
      // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex
      tabIndex={0}
      role="group"
      aria-label={`The listing in ${language}`}
      data-whole={running.length === 0}
    >
      <code translate="no">
        {lines.map(({ html, name = '' }, index) => {
          const quantity = isRunning(index) && watched[name];
          return (
            <span
              key={index}
              className={styles.line}
              data-running={isRunning(index)}
            >
              <span dangerouslySetInnerHTML={{ __html: html }} />
              {quantity && (
                <Watch quantity={quantity} guarded={index > guard} />
              )}
              <span>{'\n'}</span>
            </span>
          );
        })}
      </code>
    </pre>
  );
}
