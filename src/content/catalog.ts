import type { MDXContent } from 'mdx/types';
import type { LessonOutline } from '../formats/lesson.ts';

export interface Lesson extends LessonOutline {
  loadWords: () => Promise<MDXContent>;
}

type FrontMatter = Pick<
  LessonOutline,
  'title' | 'summary' | 'numbers' | 'listings'
>;

// The query makes these copies separate modules, from which the bundler drops
// the words. Those load when their lesson is opened.
const frontMatters = import.meta.glob<FrontMatter>('./lessons/*.mdx', {
  eager: true,
  import: 'frontmatter',
  query: '?outline',
});
const stepLists = import.meta.glob<LessonOutline['steps']>('./lessons/*.mdx', {
  eager: true,
  import: 'steps',
  query: '?outline',
});
const words = import.meta.glob<MDXContent>('./lessons/*.mdx', {
  import: 'default',
});

export const LESSONS: readonly Lesson[] = Object.entries(words).map(
  ([path, loadWords]) => {
    const [, number, slug] = /\/(\d+)-([a-z-]+)\.mdx$/.exec(path) ?? [];
    const [frontMatter, steps] = [frontMatters[path], stepLists[path]];
    if (!slug || !frontMatter || !steps?.length) {
      throw new Error(
        `${path} must be named NN-slug.mdx, and have front matter and a Step.`,
      );
    }
    return { ...frontMatter, number: Number(number), slug, steps, loadWords };
  },
);
