import { useState, type ReactNode } from 'react';
import type { StepOutline } from '../../formats/lesson.ts';
import { LessonContext } from '../../player/lessonContext.ts';
import type { Playable } from '../../player/playableLesson.ts';
import { Figures } from '../../player/stage/Figures.tsx';
import { Lighting } from '../../player/stage/Lighting.tsx';
import { Playback } from '../../player/stage/Playback.tsx';
import { Sliders } from '../../player/stage/Sliders.tsx';
import { Tools } from '../../player/stage/Tools.tsx';
import { clockOf } from '../../store/lessonSelectors.ts';
import type { Arrival } from '../../store/lessonState.ts';
import { createLessonStore } from '../../store/lessonStore.ts';
import { LabLink } from '../lesson/LabLink.tsx';
import { answeredStore } from './answeredStore.ts';
import styles from './OnePage.module.css';

interface PageStepProps {
  slug: string;
  step: StepOutline;
  playable: Playable;
  answered: boolean;
  /** The numbers that the page's address has for it, and whether they wait for its answer. */
  linked?: Pick<Arrival, 'numbers' | 'wait'>;
  /** Its heading and words. */
  children: ReactNode;
}

/** On paper, a trial in its starting place would be read as a part of the question. */
function toDrawOn(step: StepOutline): StepOutline {
  const { question } = step;
  return { ...step, question: question && { ...question, trial: undefined } };
}

/** One step among the others, with a store of its own. */
export function PageStep(props: PageStepProps): ReactNode {
  const { slug, step, playable, answered, linked, children } = props;
  // On paper, chapters cannot be played. With no question, their end hides nothing.
  const isFinished =
    !step.question &&
    clockOf({ step, simulation: playable.simulationOf(step) })?.chapters;
  const [store] = useState(() =>
    answered || isFinished
      ? answeredStore(playable, step, linked)
      : createLessonStore(playable, toDrawOn(step), linked),
  );
  return (
    <LessonContext value={store}>
      <Lighting className={styles.step}>
        {children}
        <div className={styles.stage}>
          <div className={styles.figures}>
            <Figures finished />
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
