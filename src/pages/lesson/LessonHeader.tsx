import type { ReactNode } from 'react';
import buttons from '../../components/controls/Button.module.css';
import { Icon } from '../../components/controls/Icon.tsx';
import { useScene } from '../../store/sceneContext.ts';
import { stepPath, withQuery } from '../address.ts';
import { ShareButton } from '../share/ShareButton.tsx';
import { Header } from '../site/Header.tsx';
import { PresentLink } from '../site/PresentLink.tsx';
import { SiteLinks } from '../site/SiteLinks.tsx';
import styles from './LessonHeader.module.css';
import type { Place } from './place.ts';
import { scenePath } from './useLessonScene.ts';

export function LessonHeader({ lesson, step }: Place): ReactNode {
  const path = useScene((state) => scenePath(lesson.slug, state));
  return (
    <Header>
      <SiteLinks />
      <span className={styles.place}>
        {lesson.steps.indexOf(step) + 1} of {lesson.steps.length}
      </span>
      <a
        className={buttons.quiet}
        href={`#${withQuery(stepPath(lesson.slug), 'page')}`}
      >
        <Icon name="page" />
        <span className={buttons.roomy}>One page</span>
      </a>
      <ShareButton path={path} title={step.title} />
      <PresentLink path={path} />
    </Header>
  );
}
