import type { MDXContent } from 'mdx/types';
import { useState, type ReactNode } from 'react';
import { Figures } from '../../components/figures/Figures.tsx';
import { Lighting } from '../../components/lesson/Lighting.tsx';
import { Playback } from '../../components/stage/Playback.tsx';
import { Sliders } from '../../components/stage/Sliders.tsx';
import { Tools } from '../../components/stage/Tools.tsx';
import { SceneContext } from '../../store/sceneContext.ts';
import { createSceneStore } from '../../store/sceneStore.ts';
import { stepPath } from '../address.ts';
import type { Place } from '../lesson/neighbours.ts';
import { Words } from '../lesson/Words.tsx';
import styles from './OnePage.module.css';
import { PAGE_COMPONENTS } from './pageComponents.tsx';

interface PageStepProps extends Place {
  Content: MDXContent;
  number: number;
  answered: boolean;
}

/** One step among the others, with a scene of its own. */
export function PageStep(props: PageStepProps): ReactNode {
  const { lesson, step, Content, number, answered } = props;
  const [store] = useState(() =>
    createSceneStore(
      lesson.numbers,
      step,
      answered && step.question ? { answer: {} } : {},
    ),
  );
  return (
    <SceneContext value={store}>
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
              {step.play && <Playback />}
              <Sliders />
              <Tools />
            </div>
          )}
        </div>
      </Lighting>
    </SceneContext>
  );
}
