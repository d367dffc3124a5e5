import type { MDXContent } from 'mdx/types';
import { loadFigure } from '../../components/figures/registry.ts';
import type { Lesson } from '../../content/catalog.ts';

const loading = new Map<Lesson, Promise<MDXContent>>();

async function load(lesson: Lesson): Promise<MDXContent> {
  const figures = lesson.steps.flatMap((step) => Object.keys(step.figures));
  // A figure that fails to load says so in its own panel.
  const ready = Promise.allSettled(
    figures.map(async (name) => loadFigure(name)),
  );
  const [Words, code] = await Promise.all([
    lesson.loadWords(),
    lesson.listings ? import('./codeComponents.tsx') : undefined,
    ready,
  ]);
  return function Content({ components }) {
    return <Words components={{ ...code?.CODE_COMPONENTS, ...components }} />;
  };
}

/** A lesson's words, once all of its figures are ready too. */
export function loadLesson(lesson: Lesson): Promise<MDXContent> {
  const promise = loading.get(lesson) ?? load(lesson);
  loading.set(lesson, promise);
  return promise;
}
