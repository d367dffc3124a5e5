import { use, useEffect, useRef, type ReactNode } from 'react';
import buttons from '../../components/controls/Button.module.css';
import { Icon } from '../../components/controls/Icon.tsx';
import { Figures } from '../../components/figures/Figures.tsx';
import { Lighting } from '../../components/lesson/Lighting.tsx';
import { Follower } from '../../components/stage/Follower.tsx';
import { Playback } from '../../components/stage/Playback.tsx';
import { Sliders } from '../../components/stage/Sliders.tsx';
import { Tools } from '../../components/stage/Tools.tsx';
import type { Lesson } from '../../content/catalog.ts';
import type { StepOutline } from '../../formats/lesson.ts';
import { SceneContext } from '../../store/sceneContext.ts';
import { Header } from '../site/Header.tsx';
import { useTitle } from '../site/useTitle.ts';
import styles from './LessonPage.module.css';
import { loadLesson } from './loadLesson.ts';
import { neighboursOf } from './neighbours.ts';
import { StepTrail } from './StepTrail.tsx';
import { useLessonScene } from './useLessonScene.ts';
import { useStepKeys } from './useStepKeys.ts';
import { Words } from './Words.tsx';

export function LessonPage(props: {
  lesson: Lesson;
  step: StepOutline;
}): ReactNode {
  const { lesson, step } = props;
  const Content = use(loadLesson(lesson));
  const { store, problem } = useLessonScene(lesson, step);
  const { back, next } = neighboursOf(lesson, step);
  useStepKeys(back.path, next.path);
  useTitle(`${step.title} · ${lesson.title}`);

  const text = useRef<HTMLElement>(null);
  useEffect(() => {
    window.scrollTo(0, 0);
    text.current?.scrollTo(0, 0);
  }, [step]);

  return (
    <SceneContext value={store}>
      <Lighting className={styles.page}>
        <Header>
          <a className={buttons.quiet} href="#/">
            All lessons
          </a>
          <span className={styles.place}>
            {lesson.steps.indexOf(step) + 1} of {lesson.steps.length}
          </span>
        </Header>
        <main className={styles.lesson}>
          <StepTrail className={styles.trail} {...{ lesson, step }} />
          {/* It scrolls, so the keyboard must be able to reach it. */}
          {/* eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex */}
          <article className={styles.text} ref={text} tabIndex={0}>
            <h1 aria-live="polite">{step.title}</h1>
            {problem && (
              <p className={styles.problem} role="alert">
                This link’s numbers could not be read, so the step opens without
                them. {problem}
              </p>
            )}
            <Follower>
              <Words Content={Content} />
            </Follower>
          </article>
          <div className={styles.stage}>
            <Figures />
            {step.play && <Playback />}
          </div>
          <Follower>
            <Sliders className={styles.sliders} />
          </Follower>
          <Tools className={styles.tools} />
          <nav className={styles.turn} aria-label="Back and next">
            <a className={buttons.button} href={`#${back.path}`} rel="prev">
              <Icon name="back" />
              Back
            </a>
            <a
              className={buttons.primary}
              href={`#${next.path}`}
              rel="next"
              aria-label={`Next: ${next.title}`}
            >
              <span className={styles.short}>Next</span>
              <span className={styles.long}>{next.title}</span>
              <Icon name="next" />
            </a>
          </nav>
        </main>
      </Lighting>
    </SceneContext>
  );
}
