import { use, useEffect, type ReactNode } from 'react';
import type { Place } from '../../content/place.ts';
import { LessonContext, useSettledLesson } from '../../player/lessonContext.ts';
import { Figures } from '../../player/stage/Figures.tsx';
import { Lighting } from '../../player/stage/Lighting.tsx';
import { Playback } from '../../player/stage/Playback.tsx';
import { Sliders } from '../../player/stage/Sliders.tsx';
import { Tools } from '../../player/stage/Tools.tsx';
import { AmongWordsContext } from '../../player/words/AmongWords.tsx';
import { NumbersNotice } from '../../player/words/NumbersNotice.tsx';
import { Words } from '../../player/words/Words.tsx';
import { useAddress } from '../../site/address.ts';
import { Heading } from '../../site/Heading.tsx';
import { useIsCompact, useIsPhone } from '../../site/screens.ts';
import { useTitle } from '../../site/useTitle.ts';
import { WayOut } from '../../site/WayOut.tsx';
import { recordIn, recordInMemory } from '../../store/lessonRecord.ts';
import { progressStore, recordVisit } from '../../store/progress.ts';
import { LabLink } from './LabLink.tsx';
import { LessonHeader } from './LessonHeader.tsx';
import styles from './LessonPage.module.css';
import { LinkProblem } from './LinkProblem.tsx';
import { loadLesson } from './loadLesson.tsx';
import { PracticeLink } from './PracticeLink.tsx';
import { statePath } from './statePath.ts';
import { StepTrail } from './StepTrail.tsx';
import { Turn } from './Turn.tsx';
import { useLinkedStore } from './useLinkedStore.ts';

function EmbedFoot({ slug }: { slug: string }): ReactNode {
  const path = useSettledLesson((state) => statePath(slug, state));
  return (
    <div className={styles.turn}>
      <WayOut path={path} />
    </div>
  );
}

export function LessonPage({ lesson, step }: Place): ReactNode {
  const { playable, Content } = use(loadLesson(lesson));
  const { slug } = lesson;
  const embedded = useAddress().view === 'embed';
  const { store, problem } = useLinkedStore(slug, playable, step, () =>
    embedded ? recordInMemory() : recordIn(progressStore, slug),
  );
  useEffect(() => {
    if (!embedded) recordVisit(slug, step.id);
  }, [embedded, slug, step]);
  useTitle(`${step.title} · ${lesson.title}`);

  const [compact, phone] = [useIsCompact(), useIsPhone()];
  const tools = (
    <Tools className={styles.tools} amongWords={compact}>
      {!embedded && <LabLink slug={slug} />}
    </Tools>
  );
  const turn = embedded ? (
    <EmbedFoot slug={slug} />
  ) : (
    <Turn {...{ lesson, step }} />
  );

  return (
    <LessonContext value={store}>
      <Lighting className={styles.page}>
        {!embedded && <LessonHeader {...{ lesson, step }} />}
        <main className={styles.lesson} data-step={step.id}>
          {!embedded && !compact && (
            <StepTrail className={styles.trail} {...{ lesson, step }} />
          )}
          {/* It scrolls, so the keyboard must be able to reach it. */}
          {/* eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex */}
          <article className={styles.text} tabIndex={0}>
            <Heading place={step.id}>{step.title}</Heading>
            {problem && <LinkProblem problem={problem} />}
            <NumbersNotice />
            <AmongWordsContext
              value={phone ? 'all' : compact ? 'sliders' : 'none'}
            >
              <Words Content={Content} />
            </AmongWordsContext>
            {!embedded && step === lesson.steps.at(-1) && (
              <PracticeLink slug={slug} />
            )}
            {compact && tools}
            {compact && turn}
          </article>
          <div className={styles.stage}>
            <Figures only={phone ? 'pinned' : undefined} />
            <Playback />
          </div>
          {!compact && (
            <>
              <Sliders className={styles.sliders} />
              {tools}
              {turn}
            </>
          )}
        </main>
      </Lighting>
    </LessonContext>
  );
}
