import {
  lazy,
  use,
  useEffect,
  useLayoutEffect,
  useMemo,
  type ReactNode,
} from 'react';
import { cacheByKey } from '../../physics/cache.ts';
import { useAddress, withQuery } from '../../site/address.ts';
import { BrokenLink } from '../../site/BrokenLink.tsx';
import { linkedNotationStore } from '../../site/notation/currentNotation.ts';
import type { Plan } from '../../tools/plan/plan.ts';
import { planPath, readPlanCode } from '../../tools/plan/planFile.ts';
import { keepRevision, planWithId } from '../../tools/plan/store/plans.ts';
import { loadPlan } from './loadPlan.ts';
import { placeIn, PlanContext } from './openPlan.ts';
import { PaperPlan } from './paper/PaperPlan.tsx';
import { PlanSlides } from './slides/PlanSlides.tsx';
import { StudentPlan } from './student/StudentPlan.tsx';

const Plans = lazy(() => import('../../tools/plan/editor/Plans.tsx'));

function Player({ plan }: { plan: Plan }): ReactNode {
  const items = use(loadPlan(plan));
  const { query, view } = useAddress();
  const embedded = view === 'embed';
  const scorm = embedded && query.has('scorm');
  const place = placeIn(query, items.length);
  const start = useMemo(() => planPath(plan), [plan]);
  const path = withQuery(start, embedded && 'embed', scorm && 'scorm');
  const open = useMemo(
    () => ({ plan, items, path, place }),
    [plan, items, path, place],
  );

  useLayoutEffect(
    () => linkedNotationStore.setState(plan.notation, true),
    [plan],
  );
  // Its link can be copied from here too.
  useEffect(() => {
    if (planWithId(plan.id)) keepRevision(plan, false);
  }, [plan]);

  return (
    <PlanContext value={open}>
      {view === 'present' ? (
        <PlanSlides />
      ) : view === 'page' || view === 'sheet' ? (
        <PaperPlan key={view} sheet={view === 'sheet'} />
      ) : (
        <StudentPlan scorm={scorm} />
      )}
    </PlanContext>
  );
}

const planIn = cacheByKey(5, String, (code: string): Plan | Error => {
  try {
    return readPlanCode(code);
  } catch (error) {
    return error as Error;
  }
});

/** With a plan in the address, that plan. Otherwise the instructor's own plans. */
export default function PlanRoute(): ReactNode {
  const { query } = useAddress();
  const code = query.get('p');
  if (code === null) return <Plans />;
  const plan = planIn(code);
  if (plan instanceof Error)
    return <BrokenLink cause={plan.message} page="Plans" />;
  return <Player key={code} plan={plan} />;
}
