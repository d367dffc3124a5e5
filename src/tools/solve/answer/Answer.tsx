import type { ReactNode } from 'react';
import { Prose } from '../../../components/math/Prose.tsx';
import { termClasses } from '../../../components/plot/marks.ts';
import type { Fact } from './facts.ts';
import styles from './Solution.module.css';

/** What was asked for, and what else the outcome tells. */
export function Answer({ facts }: { facts: readonly Fact[] }): ReactNode {
  return (
    <dl className={styles.answer}>
      {facts.map(({ name, term, value, detail }) => (
        <div key={name} className={termClasses(term)}>
          <dt>{name}</dt>
          <dd>
            <strong translate={/\d/.test(value) ? 'no' : undefined}>
              {value}
            </strong>{' '}
            {detail && <Prose words={detail} />}
          </dd>
        </div>
      ))}
    </dl>
  );
}
