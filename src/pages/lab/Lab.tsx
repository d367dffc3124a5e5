import { useEffect, useMemo, type ReactNode } from 'react';
import '../../components/math/terms.css';
import { LabContext, useLab } from '../../store/lab/labContext.ts';
import { createLabStore, type LabStore } from '../../store/lab/labStore.ts';
import { saveLab } from '../../store/lab/savedLab.ts';
import {
  rewriteAddress,
  useAddress,
  withQuery,
  type Address,
} from '../address.ts';
import { HallTools } from '../presenter/HallTools.tsx';
import { Linked } from '../site/Linked.tsx';
import { SharingHeader } from '../site/SharingHeader.tsx';
import { WayOut } from '../site/WayOut.tsx';
import { labPath, openingFor } from './labAddress.ts';
import { Workbench } from './Workbench.tsx';
import styles from './Workbench.module.css';

const storeFor = (address: Address): LabStore =>
  createLabStore(openingFor(address));

/** Keeps the address up to date, and saves the work from its first change on. */
function useKeeping(store: LabStore, { view }: Address): void {
  useEffect(() => {
    rewriteAddress(withQuery(labPath(store.getState()), view));
    return store.subscribe((now, before) => {
      const changed = (['settled', 'opened', 'shown'] as const).some(
        (part) => now[part] !== before[part],
      );
      if (!changed) return;
      rewriteAddress(withQuery(labPath(now), view));
      if (view !== 'embed') saveLab(now);
    });
  }, [store, view]);
}

function Surface({ store }: { store: LabStore }): ReactNode {
  const address = useAddress();
  const settled = useLab((state) => state.settled);
  const shown = useLab((state) => state.shown);
  const path = useMemo(() => labPath({ settled, shown }), [settled, shown]);
  const shared = { path, title: settled.title ?? 'The Lab', thing: 'scene' };
  const presenting = address.view === 'present';
  useKeeping(store, address);

  return (
    <div className={styles.page}>
      {!presenting && <SharingHeader {...shared} />}
      <Workbench>
        {presenting && <HallTools {...shared} />}
        {address.view === 'embed' && <WayOut path={path} />}
      </Workbench>
    </div>
  );
}

export default function Lab(): ReactNode {
  return (
    <Linked read={storeFor} page="the Lab">
      {(store) => (
        <LabContext value={store}>
          <Surface store={store} />
        </LabContext>
      )}
    </Linked>
  );
}
