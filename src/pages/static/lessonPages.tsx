import 'inter-ui/inter.css';
import 'source-serif/source-serif-text.css';
import '../../theme.css';
import '../../base.css';
import { renderToStaticMarkup } from 'react-dom/server';
import { loadTypesetter } from '../../components/math/useTypeset.ts';
import { LESSONS, type Lesson } from '../../content/catalog.ts';
import { loadSimulations } from '../../simulations/index.ts';
import { pageFile } from './links.ts';
import { StaticLesson } from './StaticLesson.tsx';

interface LessonPage {
  file: string;
  html: string;
}

async function pageOf(lesson: Lesson, css: string): Promise<LessonPage> {
  const playable = await loadSimulations(lesson);
  const Content = await lesson.loadWords();
  const markup = renderToStaticMarkup(
    <StaticLesson {...{ lesson, playable, Content, css }} />,
  );
  return { file: pageFile(lesson.slug), html: `<!doctype html>${markup}` };
}

/** Every lesson as a page that needs no script. The build runs this, with the styles that it imports. */
export async function lessonPages(css: string): Promise<LessonPage[]> {
  await loadTypesetter();
  return Promise.all(LESSONS.map((lesson) => pageOf(lesson, css)));
}
