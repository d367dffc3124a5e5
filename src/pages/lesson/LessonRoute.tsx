import type { ReactNode } from 'react';
import { LESSONS } from '../../content/catalog.ts';
import { NotFound } from '../site/NotFound.tsx';
import { LessonPage } from './LessonPage.tsx';

export function LessonRoute(props: {
  slug: string;
  stepId?: string;
}): ReactNode {
  const { slug, stepId } = props;
  const lesson = LESSONS.find((lesson) => lesson.slug === slug);
  if (!lesson) return <NotFound />;
  const step = lesson.steps.find(({ id }) => id === (stepId ?? id));
  if (!step) return <NotFound lesson={lesson} />;
  return <LessonPage key={slug} {...{ lesson, step }} />;
}
