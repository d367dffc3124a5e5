import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import buttons from '../../../components/controls/Button.module.css';
import { useAddress } from '../../../site/address.ts';
import { Header } from '../../../site/Header.tsx';
import { plansStore, planWithId } from '../store/plans.ts';
import { Editor } from './Editor.tsx';
import { PlanList } from './PlanList.tsx';

const NOT_HERE =
  'That address opens the editor of a plan that this browser does not have. Ask its author for the link under “Give”.';

/** The list of the instructor's plans, or the editor of one. */
export default function Plans(): ReactNode {
  const id = useAddress().query.get('edit');
  const plan = useStore(plansStore, (saved) => planWithId(id, saved));
  return (
    <>
      <Header>
        {plan && (
          <a className={buttons.quiet} href="#/plan">
            All plans
          </a>
        )}
        <a className={buttons.quiet} href="#/class">
          Class results
        </a>
      </Header>
      {plan ? (
        <Editor key={plan.id} plan={plan} />
      ) : (
        <PlanList problem={id === null ? undefined : NOT_HERE} />
      )}
    </>
  );
}
