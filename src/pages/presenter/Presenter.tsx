import { use, type ReactNode } from 'react';
import type { Place } from '../../content/place.ts';
import { LessonContext, useLesson } from '../../player/lessonContext.ts';
import { Figures } from '../../player/stage/Figures.tsx';
import { Lighting } from '../../player/stage/Lighting.tsx';
import { Playback } from '../../player/stage/Playback.tsx';
import { Sliders } from '../../player/stage/Sliders.tsx';
import { Tools } from '../../player/stage/Tools.tsx';
import { Words } from '../../player/words/Words.tsx';
import { useTitle } from '../../site/useTitle.ts';
import { isAsking } from '../../store/lessonSelectors.ts';
import { LabLink } from '../lesson/LabLink.tsx';
import { LinkProblem } from '../lesson/LinkProblem.tsx';
import { loadLesson } from '../lesson/loadLesson.tsx';
import { useLinkedStore } from '../lesson/useLinkedStore.ts';
import { Fitted } from './Fitted.tsx';
import styles from './Presenter.module.css';
import { SLIDE_COMPONENTS } from './slideComponents.tsx';
import { Toolbar } from './Toolbar.tsx';
import { useClicker } from './useClicker.ts';
import { NumbersNotice } from '../../player/words/NumbersNotice.tsx';
import { useAddress, stepPath } from '../../site/address.ts';
import { openTalkRecord, SlidePathContext } from './talk.ts';

function Slide({ problem, ...place }: Place & { problem?: string }): ReactNode {
  const { lesson, step } = place;
  const { Content } = use(loadLesson(lesson));
  const asking = useLesson(isAsking);
  const point = step.point && <p className={styles.point}>{step.point}</p>;
  const clicker = useClicker(place);

  return (
    <Lighting>
      <main className={styles.slide}>
        <h1 aria-live="polite">{step.title}</h1>
        <Toolbar {...place} clicker={clicker} />
        <div className={styles.stage}>
          <Figures />
        </div>
        <article className={styles.side}>
          <Fitted className={styles.fitted}>
            {problem && <LinkProblem problem={problem} />}
            <NumbersNotice />
            {!step.question && point}
            <Words
              className={styles.words}
              Content={Content}
              components={SLIDE_COMPONENTS}
            />
            {step.question && !asking && point}
          </Fitted>
        </article>
        <div className={styles.controls}>
          <Playback />
          <Sliders className={styles.sliders} />
          <Tools>
            <LabLink slug={lesson.slug} />
          </Tools>
        </div>
      </main>
    </Lighting>
  );
}

/** A lesson for a projector, from the same words and figures as the student's. */
export default function Presenter({ lesson, step }: Place): ReactNode {
  const { playable } = use(loadLesson(lesson));
  const address = useAddress();
  const { store, problem } = useLinkedStore(lesson.slug, playable, step, () =>
    openTalkRecord(lesson.slug, address),
  );

  useTitle(`${step.title} · ${lesson.title}`);
  return (
    <LessonContext value={store}>
      <SlidePathContext value={stepPath(lesson.slug, step.id)}>
        <Slide {...{ lesson, step, problem }} />
      </SlidePathContext>
    </LessonContext>
  );
}
