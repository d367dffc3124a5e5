import type { MDXContent } from 'mdx/types';
import type { ReactNode } from 'react';
import { readable } from '../../components/loading/readable.ts';
import type { Lesson } from '../../content/catalog.ts';
import { cacheByObject } from '../../physics/cache.ts';
import type { Playable } from '../../player/playableLesson.ts';
import { loadSimulations } from '../../simulations/index.ts';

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

type WordComponents = typeof import('./wordComponents.ts');

async function load(
  lesson: Loadable,
): Promise<LoadedLesson & Pick<WordComponents, 'Words'>> {
  const [Text, playable, shared, code] = await Promise.all([
    lesson.loadWords(),
    loadSimulations(lesson),
    import('./wordComponents.ts'),
    lesson.listings ? import('./codeComponents.tsx') : undefined,
  ]);
  const own = {
    ...shared.SITE_COMPONENTS,
    ...playable.components,
    ...code?.CODE_COMPONENTS,
  };
  return {
    playable,
    Words: shared.Words,
    Content: ({ components }) => (
      <Text components={{ ...own, ...components }} />
    ),
    elements: () =>
      Text({ components: { ...own, ...shared.LESSON_COMPONENTS } }),
  };
}

/** A lesson's words and simulations. */
export const loadLesson = cacheByObject((lesson: Loadable) =>
  readable(load(lesson)),
);
