import { useEffect, useState, type MouseEvent, type ReactNode } from 'react';

import { useAddress } from '../../../site/address.ts';
import { LinksOutContext } from '../../../site/linksOut.ts';
import { useTitle } from '../../../site/useTitle.ts';
import { planTitle, type Plan } from '../../../tools/plan/plan.ts';
import { connect } from '../../../tools/plan/scorm/runtime.ts';
import {
  startSession,
  type Session,
} from '../../../tools/plan/scorm/session.ts';
import { workInBrowser } from '../../../tools/plan/store/browserWork.ts';
import {
  changeItem,
  useWork,
  useWorkStorage,
  WorkContext,
} from '../../../tools/plan/store/work.ts';
import type { LoadedItem } from '../loadPlan.ts';
import { useOpenPlan, usePlaceInPlan } from '../openPlan.ts';
import { InBrowser } from './InBrowser.tsx';
import { isOpen } from './isOpen.ts';
import { ItemPage } from './ItemPage.tsx';
import { LabItem } from './LabItem.tsx';
import { OwnWords } from './OwnWords.tsx';
import { PracticeItem, SolveItem } from './problemItems.tsx';
import { StartPage } from './StartPage.tsx';
import { StepItem } from './StepItem.tsx';
import { Summary, type Platform } from './Summary.tsx';

function Item({ item }: { item: LoadedItem }): ReactNode {
  const storage = useWorkStorage();
  const { figure, key, number } = item;
  useEffect(() => {
    changeItem(storage, key, () => ({}));
    storage.update((work) => ({ ...work, place: number }));
  }, [storage, key, number]);

  switch (figure?.type) {
    case 'step':
      return <StepItem {...{ item, figure }} />;
    case 'lab':
      return <LabItem {...{ item, figure }} />;
    case 'solve':
      return <SolveItem {...{ item, figure }} />;
    case 'practice':
      return <PracticeItem {...{ item, figure }} />;
    case undefined:
      return (
        <ItemPage item={item} narrow>
          <OwnWords item={item} />
        </ItemPage>
      );
  }
}

function Page({ platform }: { platform?: Platform }): ReactNode {
  const { plan, items, place } = useOpenPlan();
  const { title } = usePlaceInPlan();
  const student = useWork((work) => work.student);
  const item = items[place - 1];
  const asking = useWork((work) => item !== undefined && isOpen(item, work));
  useTitle(place > 0 ? `${title} · ${planTitle(plan)}` : title);
  if (item)
    return (
      <LinksOutContext value={!asking}>
        <Item key={`${student} ${item.key}`} item={item} />
      </LinksOutContext>
    );
  return place === 0 ? (
    <StartPage platform={platform} />
  ) : (
    <Summary platform={platform} />
  );
}

/** An embedded plan has no header with which to come back to it. */
function openOthersInNewTab({ target }: MouseEvent): void {
  const link = (target as Element).closest(
    'a[href^="#/"]:not([href^="#/plan"])',
  );
  link?.setAttribute('target', '_blank');
}

/** A platform may be started only once, however often the page is drawn. */
const sessions = new WeakMap<Plan, Session | undefined>();

function sessionFor(
  plan: Plan,
  items: readonly LoadedItem[],
): Session | undefined {
  if (!sessions.has(plan)) {
    const runtime = connect();
    sessions.set(plan, runtime && startSession(plan, items, runtime));
  }
  return sessions.get(plan);
}

/** A plan as a lesson. With `scorm`, a course platform keeps the work, if there is one. */
export function StudentPlan({ scorm }: { scorm: boolean }): ReactNode {
  const { plan, items } = useOpenPlan();
  const embedded = useAddress().view === 'embed';
  const session = scorm ? sessionFor(plan, items) : undefined;
  const [inBrowser] = useState(() => workInBrowser(plan));
  return (
    <WorkContext value={session ?? inBrowser}>
      <div
        role="presentation"
        onClickCapture={embedded ? openOthersInNewTab : undefined}
      >
        {session ? (
          <Page platform={session} />
        ) : (
          <InBrowser>
            <Page platform={scorm ? 'missing' : undefined} />
          </InBrowser>
        )}
      </div>
    </WorkContext>
  );
}
