import type { MDXContent } from 'mdx/types';
import type { ReactNode } from 'react';
import buttons from '../../components/controls/Button.module.css';
import { LESSONS, type Lesson } from '../../content/catalog.ts';
import type { Playable } from '../../player/playableLesson.ts';
import { stepPath } from '../../site/paths.ts';
import { liveAddress, pageFile } from './links.ts';
import styles from './StaticLesson.module.css';
import { StaticStep } from './StaticStep.tsx';

interface StaticLessonProps {
  lesson: Lesson;
  playable: Playable;
  Content: MDXContent;
  css: string;
}

function Head({ lesson, css }: { lesson: Lesson; css: string }): ReactNode {
  const { title, summary } = lesson;
  return (
    <head>
      <meta charSet="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <meta name="color-scheme" content="light dark" />
      <title>{`${title} · Carom`}</title>
      <meta name="description" content={summary} />
      <meta property="og:type" content="article" />
      <meta property="og:site_name" content="Carom" />
      <meta property="og:title" content={title} />
      <meta property="og:description" content={summary} />
      <meta name="twitter:card" content="summary" />
      {/* Otherwise a browser asks the host's root for one. */}
      <link rel="icon" href="data:," />
      {/* A copy of this one file then keeps its layout, wherever it is uploaded. */}
      <style dangerouslySetInnerHTML={{ __html: css }} />
    </head>
  );
}

function AllLessons({ current }: { current: Lesson }): ReactNode {
  return (
    <nav className={styles.lessons} aria-labelledby="all-lessons">
      <h2 id="all-lessons">All lessons</h2>
      <ol>
        {LESSONS.map(({ slug, title }) => (
          <li key={slug}>
            <a
              href={pageFile(slug)}
              aria-current={slug === current.slug ? 'page' : undefined}
            >
              {title}
            </a>
          </li>
        ))}
      </ol>
    </nav>
  );
}

/** A whole lesson with its answers, as a document that needs no script. */
export function StaticLesson(props: StaticLessonProps): ReactNode {
  const { lesson, playable, Content, css } = props;
  return (
    <html lang="en">
      <Head {...{ lesson, css }} />
      <body className={styles.page}>
        <header>
          <div className={styles.kind}>
            <a href={liveAddress('/')}>Carom</a> · Lesson {lesson.number}
          </div>
          <h1>{lesson.title}</h1>
          <p className={styles.summary}>{lesson.summary}</p>
          <p>
            This page shows the answers, and its figures are still. In the
            interactive lesson, you predict each answer and change the numbers.
          </p>
          <a
            className={buttons.primary}
            href={liveAddress(stepPath(lesson.slug))}
          >
            Open the interactive lesson
          </a>
        </header>
        <main>
          {lesson.steps.map((step, index) => (
            <StaticStep
              key={step.id}
              {...{ lesson, step, playable, Content }}
              number={index + 1}
            />
          ))}
        </main>
        <AllLessons current={lesson} />
      </body>
    </html>
  );
}
