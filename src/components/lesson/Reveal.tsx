import type { ReactNode } from 'react';
import { useScene } from '../../store/sceneContext.ts';
import { isAsking } from '../../store/sceneStore.ts';

/** Words that would give the step's prediction away. */
export function Reveal({ children }: { children: ReactNode }): ReactNode {
  const asking = useScene(isAsking);
  return <div aria-live="polite">{!asking && children}</div>;
}
