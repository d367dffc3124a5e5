import { useState, type ReactNode } from 'react';
import type { Place } from '../../content/place.ts';
import { LessonContext } from '../../player/lessonContext.ts';
import { Figures } from '../../player/stage/Figures.tsx';
import { Lighting } from '../../player/stage/Lighting.tsx';
import { Playback } from '../../player/stage/Playback.tsx';
import { Sliders } from '../../player/stage/Sliders.tsx';
import { Tools } from '../../player/stage/Tools.tsx';
import { Words } from '../../player/words/Words.tsx';
import { stepPath } from '../../site/address.ts';
import { createLessonStore } from '../../store/lessonStore.ts';
import { LabLink } from '../lesson/LabLink.tsx';
import type { LoadedLesson } from '../lesson/loadLesson.tsx';
import { answeredStore } from './answeredStore.ts';
import styles from './OnePage.module.css';
import { PAGE_COMPONENTS } from './pageComponents.tsx';

interface PageStepProps extends Place, LoadedLesson {
  number: number;
  answered: boolean;
}

/** One step among the others, with a store of its own. */
export function PageStep(props: PageStepProps): ReactNode {
  const { lesson, step, playable, Content, number, answered } = props;
  const [store] = useState(() =>
    answered
      ? answeredStore(playable, step)
      : createLessonStore(playable, step),
  );
  return (
    <LessonContext value={store}>
      <Lighting className={styles.step}>
        <h2>
          <span>{number}</span>{' '}
          <a href={`#${stepPath(lesson.slug, step.id)}`}>{step.title}</a>
        </h2>
        <Words
          className={styles.words}
          Content={Content}
          components={PAGE_COMPONENTS}
        />
        <div className={styles.stage}>
          <div className={styles.figures}>
            <Figures />
          </div>
          {answered && (
            <div className={styles.controls}>
              <Playback />
              <Sliders />
              <Tools>
                <LabLink slug={lesson.slug} />
              </Tools>
            </div>
          )}
        </div>
      </Lighting>
    </LessonContext>
  );
}
