import type { MDXContent } from 'mdx/types';
import type { LessonOutline } from '../formats/lesson.ts';
import OUTLINES from './outlines.ts';

export interface Lesson extends LessonOutline {
  loadWords: () => Promise<MDXContent>;
}

const words = import.meta.glob<MDXContent>('./lessons/*.mdx', {
  import: 'default',
});

export const LESSONS: readonly Lesson[] = Object.entries(words).map(
  ([path, loadWords]) => ({ ...OUTLINES[path]!, loadWords }),
);
