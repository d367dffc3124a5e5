import type { ReactNode } from 'react';
import { useScene } from '../../store/sceneContext.ts';

/** Its other attributes are read at build time, into the lesson's outline. */
export function Step(props: { id: string; children: ReactNode }): ReactNode {
  const current = useScene((state) => state.step.id === props.id);
  return current && props.children;
}
