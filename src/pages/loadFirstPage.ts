import { loadTypesetter } from '../components/math/useTypeset.ts';
import { LESSONS } from '../content/catalog.ts';
import { currentAddress, stepPath } from '../site/address.ts';
import { loadLesson } from './lesson/loadLesson.tsx';

/**
 * Resolves when the site should first render. A lesson is waited for, because
 * React keeps a Suspense fallback up for 300 ms, however short the wait.
 */
export async function loadFirstPage(): Promise<void> {
  const { path, figureOnly } = currentAddress();
  if (path === '/' || figureOnly) return;
  const lesson = LESSONS.find(({ slug }) =>
    `${path}/`.startsWith(`${stepPath(slug)}/`),
  );
  // The page reports a failure, when it asks for the same lesson.
  if (lesson) await Promise.allSettled([loadLesson(lesson)]);
  // A tool has formulas, so KaTeX loads together with it.
  else void loadTypesetter();
}
