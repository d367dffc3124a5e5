import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import buttons from '../../../components/controls/Button.module.css';
import { Icon } from '../../../components/controls/Icon.tsx';
import { IconButton } from '../../../components/controls/IconButton.tsx';
import { plural } from '../../../formats/count.ts';
import { go } from '../../../site/address.ts';
import { Heading } from '../../../site/Heading.tsx';
import { useTitle } from '../../../site/useTitle.ts';
import fields from '../Fields.module.css';
import { LONGEST, planTitle, type Plan } from '../plan.ts';
import { STARTERS } from '../starters.ts';
import { editorPath, newPlan } from '../store/editing.ts';
import { deletePlan, plansStore, savePlan } from '../store/plans.ts';
import styles from './Editor.module.css';
import { OpenPlan } from './OpenPlan.tsx';

const start = (content?: Parameters<typeof newPlan>[0]): void =>
  go(editorPath(newPlan(content)));

function OwnPlans(): ReactNode {
  const plans = useStore(plansStore, (saved) => saved.plans);
  // Deleting needs no "are you sure", since it can be taken back.
  const [deleted, setDeleted] = useState<readonly Plan[]>([]);
  if (plans.length + deleted.length === 0) return null;

  function remove(plan: Plan): void {
    deletePlan(plan.id);
    setDeleted([...deleted, plan]);
  }

  function restore(plan: Plan): void {
    savePlan(plan);
    setDeleted(deleted.filter((other) => other !== plan));
  }

  return (
    <section>
      <h2>Your plans</h2>
      <ul className={styles.plans}>
        {plans.map((plan) => {
          const title = planTitle(plan);
          return (
            <li key={plan.id}>
              <a className={styles.name} href={`#${editorPath(plan)}`}>
                <span>
                  <b>{title}</b>{' '}
                  <small>
                    {plural(plan.items.length, '# item', '# items')}
                  </small>
                </span>
              </a>
              <button
                className={buttons.quiet}
                aria-label={`Copy “${title}”`}
                onClick={() =>
                  start({
                    ...plan,
                    title: `Copy of ${title}`.slice(0, LONGEST.title),
                  })
                }
              >
                Copy
              </button>
              <IconButton
                icon="bin"
                name={`Delete “${title}”`}
                onClick={() => remove(plan)}
              />
            </li>
          );
        })}
      </ul>
      <div role="status">
        {deleted.map((plan) => (
          <p key={plan.id} className={styles.actions}>
            <span>{`“${planTitle(plan)}” is deleted.`}</span>
            <button className={buttons.button} onClick={() => restore(plan)}>
              Restore it
            </button>
          </p>
        ))}
      </div>
    </section>
  );
}

/** The instructor's plans, and the ways to start another. */
export function PlanList({ problem }: { problem?: string }): ReactNode {
  useTitle('Plans');
  return (
    <main className={styles.page}>
      <Heading>Plans</Heading>
      {problem && (
        <p className={fields.fault} role="alert">
          {problem}
        </p>
      )}
      <p className={styles.lead}>
        A plan is your own sequence of steps, problems, notes and questions. You
        can present it, print it, or give it to students and collect their
        answers. It needs no account.
      </p>
      <div className={styles.actions}>
        <button className={buttons.primary} onClick={() => start()}>
          <Icon name="plus" />
          New plan
        </button>
      </div>
      <OwnPlans />
      <section>
        <h2>Start from one of ours</h2>
        <div className={styles.starters}>
          {STARTERS.map(({ name, summary, title, items }) => (
            <button key={name} onClick={() => start({ title, items })}>
              <b>{name}</b> <span>{summary}</span>
            </button>
          ))}
        </div>
      </section>
      <OpenPlan />
    </main>
  );
}
