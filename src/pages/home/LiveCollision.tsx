import { useEffect, useState, type ReactNode } from 'react';
import { prefersReducedMotion } from '../../components/plot/motion.ts';
import { FigureBox } from '../../components/saving/FigureBox.tsx';
import { HOME_COLLISION } from '../../content/homeCollision.ts';
import { LessonContext, useLesson } from '../../player/lessonContext.ts';
import { playableLesson } from '../../player/playableLesson.ts';
import { Lighting } from '../../player/stage/Lighting.tsx';
import { Playback } from '../../player/stage/Playback.tsx';
import { StageFigure } from '../../player/stage/StageFigure.tsx';
import { Tools } from '../../player/stage/Tools.tsx';
import twoBalls from '../../simulations/two-balls/index.ts';
import { createLessonStore } from '../../store/lessonStore.ts';
import styles from './Home.module.css';

/** Side by side or one above the other, which a lesson's rows of figures cannot be. */
function LinkedFigures(): ReactNode {
  const settled = useLesson((state) => state.settled);
  return (
    <div className={styles.figures}>
      {Object.keys(HOME_COLLISION.figures).map((name) => (
        <FigureBox
          key={name}
          name={name}
          title={HOME_COLLISION.title}
          resetKeys={[settled]}
        >
          {(size) => <StageFigure {...{ name, size }} />}
        </FigureBox>
      ))}
    </div>
  );
}

/** Plays once on arrival, and again whenever the student changes it. */
export function LiveCollision(): ReactNode {
  const [store] = useState(() =>
    createLessonStore(playableLesson({}, [twoBalls]), HOME_COLLISION),
  );
  useEffect(() => {
    if (prefersReducedMotion()) return;
    store.getState().actions.play();
    return store.subscribe((now, before) => {
      if (now.settled !== before.settled) now.actions.play();
    });
  }, [store]);

  return (
    <LessonContext value={store}>
      <Lighting className={styles.collision}>
        <LinkedFigures />
        <div className={styles.controls}>
          <Playback />
          <Tools />
        </div>
      </Lighting>
    </LessonContext>
  );
}
