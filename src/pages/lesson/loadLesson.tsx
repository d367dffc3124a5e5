import type { MDXContent } from 'mdx/types';
import type { ReactNode } from 'react';
import type { Lesson } from '../../content/catalog.ts';
import { cacheByObject } from '../../physics/cache.ts';
import type { Playable } from '../../player/playableLesson.ts';
import { LESSON_COMPONENTS } from '../../player/words/lessonComponents.ts';
import { loadSimulations } from '../../simulations/index.ts';
import { Define, GlossaryTerm } from '../glossary/GlossaryTerm.tsx';
import { LessonLink } from './LessonLink.tsx';
import { NotationNote } from './NotationNote.tsx';

type Loadable = Pick<
  Lesson,
  'numbers' | 'simulations' | 'steps' | 'listings' | 'loadWords'
>;

export interface LoadedLesson {
  playable: Playable;
  Content: MDXContent;
  /** The words as elements, for code that reads a question and does not show it. */
  elements: () => ReactNode;
}

/** A lesson's words and simulations. */
export const loadLesson = cacheByObject(
  async (lesson: Loadable): Promise<LoadedLesson> => {
    const [Words, playable, code] = await Promise.all([
      lesson.loadWords(),
      loadSimulations(lesson),
      lesson.listings ? import('./codeComponents.tsx') : undefined,
    ]);
    const own = {
      Define,
      GlossaryTerm,
      LessonLink,
      NotationNote,
      ...playable.components,
      ...code?.CODE_COMPONENTS,
    };
    return {
      playable,
      Content: ({ components }) => (
        <Words components={{ ...own, ...components }} />
      ),
      elements: () => Words({ components: { ...own, ...LESSON_COMPONENTS } }),
    };
  },
);
