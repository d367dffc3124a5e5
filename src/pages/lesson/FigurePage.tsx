import type { ReactNode } from 'react';
import type { Place } from '../../content/place.ts';
import { LessonContext, useSettledStore } from '../../player/lessonContext.ts';
import { Figures } from '../../player/stage/Figures.tsx';
import { Lighting } from '../../player/stage/Lighting.tsx';
import { Playback } from '../../player/stage/Playback.tsx';
import { Sliders } from '../../player/stage/Sliders.tsx';
import { Tools } from '../../player/stage/Tools.tsx';
import { useTitle } from '../../site/useTitle.ts';
import { OpenInCarom } from '../../site/OpenInCarom.tsx';
import styles from './FigurePage.module.css';
import { LinkProblem } from './LinkProblem.tsx';
import { useLinkedStore } from './useLinkedStore.ts';
import { recordInMemory } from '../../store/lessonRecord.ts';
import { statePath } from './statePath.ts';

/** A step's figures and controls without its words, for another site's page. */
export default function FigurePage({ lesson, step }: Place): ReactNode {
  const { store, problem } = useLinkedStore({ lesson, step }, recordInMemory);
  const path = useSettledStore(store, (state) => statePath(lesson.slug, state));
  useTitle(`${step.title} · ${lesson.title}`);
  return (
    <LessonContext value={store}>
      <Lighting>
        <main className={styles.page}>
          <h1 className="spoken">{step.title}</h1>
          {problem && <LinkProblem problem={problem} />}
          <Figures />
          <Playback />
          <div className={styles.controls}>
            <Sliders className={styles.sliders} />
            <Tools>
              <OpenInCarom path={path} />
            </Tools>
          </div>
        </main>
      </Lighting>
    </LessonContext>
  );
}
