import { useSceneStore } from '../../store/sceneContext.ts';
import { playsThrough } from '../../store/sceneStore.ts';
import { prefersStillness } from '../plot/motion.ts';

/** Commits to an answer, and then shows what happens. */
export function useCommit(): (option?: string) => void {
  const store = useSceneStore();
  return (option) => {
    const { actions, step } = store.getState();
    actions.commit(option);
    if (!playsThrough(step)) return;
    if (prefersStillness()) actions.seek(1);
    else actions.replay();
  };
}
