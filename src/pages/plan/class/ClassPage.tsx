import {
  Suspense,
  useDeferredValue,
  useEffect,
  useMemo,
  useState,
  type ReactNode,
} from 'react';
import { useStore } from 'zustand';
import buttons from '../../../components/controls/Button.module.css';
import { Select } from '../../../components/controls/Select.tsx';
import { Loading } from '../../../components/loading/Loading.tsx';
import { plural } from '../../../formats/count.ts';
import { Header } from '../../../site/Header.tsx';
import { Heading } from '../../../site/Heading.tsx';
import { useTitle } from '../../../site/useTitle.ts';
import { planTitle } from '../../../tools/plan/plan.ts';
import type { Batch } from '../../../tools/plan/results/readHandIns.ts';
import {
  candidatesFor,
  selectHandIns,
} from '../../../tools/plan/results/selectHandIns.ts';
import {
  classStore,
  restoreClass,
} from '../../../tools/plan/store/classResults.ts';
import { plansStore } from '../../../tools/plan/store/plans.ts';
import styles from './Class.module.css';
import { ClassResults } from './ClassResults.tsx';
import { AddHandIns } from './AddHandIns.tsx';
import { LeftOut } from './LeftOut.tsx';

function Results({ batch }: { batch: Batch }): ReactNode {
  const saved = useStore(plansStore);
  const candidates = useMemo(() => candidatesFor(batch, saved), [batch, saved]);
  const [wanted, setWanted] = useState<string>();
  const chosen =
    candidates.find(({ name }) => name === wanted) ?? candidates[0];
  const plan = chosen?.plan;
  const sorted = useMemo(
    () => plan && selectHandIns(batch.received, plan),
    [batch, plan],
  );
  const unknown = batch.received[0]?.handIn;

  return (
    <>
      {chosen && candidates.length > 1 && (
        <Select
          label="Results of"
          options={Object.fromEntries(
            candidates.map(({ name, plan, count }) => [
              name,
              `${planTitle(plan)} (${plural(plan.items.length, '# item', '# items')}, ${plural(count, '# hand-in', '# hand-ins')})`,
            ]),
          )}
          chosen={chosen.name}
          onChoose={setWanted}
        />
      )}
      {!plan && unknown && (
        <p className={styles.notice} role="alert">
          {`The hand-ins are for “${planTitle(unknown)}”, and this browser does not have that plan as the students had it. Add the plan’s file above, or paste the link that you gave them.`}
        </p>
      )}
      <LeftOut
        refusals={[...batch.refused, ...(sorted?.leftOut ?? [])]}
        remarks={sorted?.remarks ?? []}
      />
      {plan && sorted && (
        <Suspense fallback={<Loading />}>
          <ClassResults
            key={chosen.name}
            plan={plan}
            handIns={sorted.handIns}
          />
        </Suspense>
      )}
    </>
  );
}

/** A class's results, from what its students handed in. */
export default function ClassPage(): ReactNode {
  useTitle('Class results');
  useEffect(() => void restoreClass(), []);
  const batch = useStore(classStore);
  // A large class is drawn in the background.
  const shown = useDeferredValue(batch);
  return (
    <>
      <Header>
        <a className={buttons.quiet} href="#/plan">
          Plans
        </a>
      </Header>
      <main className={styles.page}>
        <Heading>Class results</Heading>
        <p className={styles.aside}>
          Nothing leaves this browser, and the results last until you close this
          tab. A student can forge a hand-in, so use these results for
          participation and not for exams.
        </p>
        {batch ? <AddHandIns batch={batch} /> : <Loading />}
        {shown && <Results batch={shown} />}
      </main>
    </>
  );
}
