import { useState, type ReactNode } from 'react';
import type { StepOutline } from '../../formats/lesson.ts';
import { LessonContext, type PlayerStore } from '../../player/lessonContext.ts';
import type { Playable } from '../../player/playableLesson.ts';
import { Figures } from '../../player/stage/Figures.tsx';
import { Lighting } from '../../player/stage/Lighting.tsx';
import { Playback } from '../../player/stage/Playback.tsx';
import { Sliders } from '../../player/stage/Sliders.tsx';
import { Tools } from '../../player/stage/Tools.tsx';
import { clockOf } from '../../store/lessonSelectors.ts';
import { createLessonStore } from '../../store/lessonStore.ts';
import { completedViews } from '../../store/stepValues.ts';
import { LabLink } from '../lesson/LabLink.tsx';
import styles from './OnePage.module.css';

interface PageStepProps {
  slug: string;
  step: StepOutline;
  playable: Playable;
  answered: boolean;
  /** Its heading and words. */
  children: ReactNode;
}

/** With the answers, a step opens where a student would have left it. */
function storeFor({ playable, step, answered }: PageStepProps): PlayerStore {
  if (!answered) return createLessonStore(playable, step);
  const simulation = playable.simulationOf(step);
  // At its start, a long run has nothing to show on paper.
  const at = clockOf({ step, simulation })?.long ? 'end' : step.at;
  const store = createLessonStore(
    playable,
    { ...step, at },
    {
      revealed: true,
      numbers: completedViews(simulation.parameters, step),
    },
  );
  const { values, actions } = store.getState();
  const points = simulation.pointsToFind(values, step, []);
  if (points) actions.addFinds(points);
  return store;
}

/** One step among the others, with a store of its own. */
export function PageStep(props: PageStepProps): ReactNode {
  const { slug, answered, children } = props;
  const [store] = useState(() => storeFor(props));
  return (
    <LessonContext value={store}>
      <Lighting className={styles.step}>
        {children}
        <div className={styles.stage}>
          <div className={styles.figures}>
            <Figures />
          </div>
          {answered && (
            <div className={styles.controls}>
              <Playback />
              <Sliders />
              <Tools>
                <LabLink slug={slug} />
              </Tools>
            </div>
          )}
        </div>
      </Lighting>
    </LessonContext>
  );
}
