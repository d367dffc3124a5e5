import { useEffect, useState, type ReactNode } from 'react';
import { Figures } from '../../components/figures/Figures.tsx';
import { Lighting } from '../../components/lesson/Lighting.tsx';
import { prefersStillness } from '../../components/plot/motion.ts';
import { Playback } from '../../components/stage/Playback.tsx';
import { Tools } from '../../components/stage/Tools.tsx';
import { OPENING_SHOT } from '../../content/openingShot.ts';
import { SceneContext } from '../../store/sceneContext.ts';
import { createSceneStore } from '../../store/sceneStore.ts';
import styles from './Home.module.css';

/** Plays once on arrival, and again whenever the student takes a new shot. */
export function LiveCollision({
  className,
}: {
  className?: string;
}): ReactNode {
  const [store] = useState(() => createSceneStore({}, OPENING_SHOT));
  useEffect(() => {
    if (prefersStillness()) return;
    store.getState().actions.play();
    return store.subscribe((now, before) => {
      if (now.settled !== before.settled) now.actions.play();
    });
  }, [store]);

  return (
    <SceneContext value={store}>
      <Lighting className={className}>
        <Figures />
        <div className={styles.controls}>
          <Playback />
          <Tools />
        </div>
      </Lighting>
    </SceneContext>
  );
}
