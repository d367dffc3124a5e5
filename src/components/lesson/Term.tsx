import clsx from 'clsx';
import type { KeyboardEvent, ReactNode } from 'react';
import { useActions, useScene } from '../../store/sceneContext.ts';
import { checkedTerm } from '../math/terms.ts';
import { termClasses } from '../plot/marks.ts';
import styles from './Term.module.css';

/** Words that light up their twins. Not a `button`, which cannot wrap. */
export function Term(props: { of: string; children: ReactNode }): ReactNode {
  const term = checkedTerm(props.of);
  const lit = useScene((state) => state.lit === term);
  const { light } = useActions();

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    light(lit ? undefined : term);
  }

  return (
    <span
      className={clsx(styles.term, termClasses(term))}
      role="button"
      tabIndex={0}
      aria-pressed={lit}
      onFocus={() => light(term)}
      onBlur={() => light(undefined)}
      onClick={() => light(term)}
      onKeyDown={onKeyDown}
    >
      {props.children}
    </span>
  );
}
