import type { ReactNode } from 'react';
import { useScene } from '../../store/sceneContext.ts';
import { hasGuess, isAsking } from '../../store/sceneStore.ts';

/** Words that would give the step's prediction away. */
export function Reveal({ children }: { children: ReactNode }): ReactNode {
  const asking = useScene(isAsking);
  return <div aria-live="polite">{!asking && children}</div>;
}

/** Words about the student's own guess. An answer can also be shown without one. */
export function Guessed({ children }: { children: ReactNode }): ReactNode {
  return useScene(hasGuess) && children;
}
