import { use, useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Place } from '../../content/place.ts';
import { LessonContext, useSettledLesson } from '../../player/lessonContext.ts';
import { NumbersNotice } from '../../player/words/NumbersNotice.tsx';
import { useAddress } from '../../site/address.ts';
import { useTitle } from '../../site/useTitle.ts';
import { OpenInCarom } from '../../site/OpenInCarom.tsx';
import { recordIn, recordInMemory } from '../../store/lessonRecord.ts';
import { isAsking } from '../../store/lessonSelectors.ts';
import { progressStore, recordVisit } from '../../store/progress.ts';
import { LabLink } from './LabLink.tsx';
import { LessonHeader } from './LessonHeader.tsx';
import styles from './LessonPage.module.css';
import { LinkProblem } from './LinkProblem.tsx';
import { loadLesson } from './loadLesson.tsx';
import { placeInCourse } from './neighbours.ts';
import { PracticeLink } from './PracticeLink.tsx';
import { statePath } from './statePath.ts';
import { StepScreen } from './StepScreen.tsx';
import { StepTrail } from './StepTrail.tsx';
import { BackAndNext } from './BackAndNext.tsx';
import { useLinkedStore } from './useLinkedStore.ts';

function EmbedFoot({ slug }: { slug: string }): ReactNode {
  const path = useSettledLesson((state) => statePath(slug, state));
  return (
    <div className={styles.turn}>
      <OpenInCarom path={path} />
    </div>
  );
}

function LessonWords({ lesson }: Pick<Place, 'lesson'>): ReactNode {
  const { Words, Content } = use(loadLesson(lesson));
  return <Words Content={Content} />;
}

export function LessonPage({ lesson, step }: Place): ReactNode {
  const { slug } = lesson;
  const embedded = useAddress().view === 'embed';
  const { store, problem } = useLinkedStore({ lesson, step }, () =>
    embedded ? recordInMemory() : recordIn(progressStore, slug),
  );
  const asking = useStore(store, isAsking);
  useEffect(() => {
    if (!embedded) recordVisit(slug, step.id);
  }, [embedded, slug, step]);
  useTitle(`${step.title} · ${lesson.title}`);

  const surround = embedded
    ? { header: null, tools: null, turn: <EmbedFoot slug={slug} /> }
    : {
        header: <LessonHeader {...{ lesson, step }} />,
        trail: <StepTrail {...{ lesson, step }} />,
        tools: <LabLink slug={slug} />,
        turn: (
          <BackAndNext stop={placeInCourse(lesson, step)} asking={asking} />
        ),
      };
  return (
    <LessonContext value={store}>
      <StepScreen title={step.title} place={step.id} {...surround}>
        {problem && <LinkProblem problem={problem} />}
        <NumbersNotice />
        <LessonWords lesson={lesson} />
        {!embedded && step === lesson.steps.at(-1) && (
          <PracticeLink slug={slug} />
        )}
      </StepScreen>
    </LessonContext>
  );
}
