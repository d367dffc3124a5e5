import { use, type ReactNode } from 'react';
import buttons from '../../components/controls/Button.module.css';
import type { Lesson } from '../../content/catalog.ts';
import { Words } from '../../player/words/Words.tsx';
import { stepPath, withQuery } from '../../site/address.ts';
import { Header } from '../../site/Header.tsx';
import { Heading } from '../../site/Heading.tsx';
import { NameAndDate } from '../../site/NameAndDate.tsx';
import { useTitle } from '../../site/useTitle.ts';
import { loadLesson } from '../lesson/loadLesson.tsx';
import { PracticeLink } from '../lesson/PracticeLink.tsx';
import styles from './OnePage.module.css';
import { PAGE_COMPONENTS } from './pageComponents.tsx';
import { PageStep } from './PageStep.tsx';

/** A whole lesson with its answers or, as a sheet, its questions without them. */
export default function OnePage(props: {
  lesson: Lesson;
  sheet: boolean;
}): ReactNode {
  const { lesson, sheet } = props;
  const { playable, Content } = use(loadLesson(lesson));
  const kind = sheet ? 'Prediction sheet' : 'On one page';
  useTitle(`${lesson.title} · ${kind}`);

  const path = stepPath(lesson.slug);
  const steps = lesson.steps.filter(({ question }) => question || !sheet);

  return (
    <>
      <Header>
        <a className={buttons.quiet} href={`#${path}`}>
          Step by step
        </a>
      </Header>
      <main className={styles.page}>
        <div className={styles.kind}>
          Carom · Lesson {lesson.number} · {kind}
        </div>
        <Heading>{lesson.title}</Heading>
        {sheet ? (
          <NameAndDate />
        ) : (
          <p className={styles.summary}>{lesson.summary}</p>
        )}
        <div className={styles.actions}>
          <button className={buttons.primary} onClick={() => print()}>
            Print
          </button>
          <a
            className={buttons.button}
            href={`#${withQuery(path, sheet ? 'page' : 'sheet')}`}
          >
            {sheet ? 'The lesson, with answers' : 'Prediction sheet'}
          </a>
        </div>
        {steps.map((step, index) => (
          <PageStep
            key={step.id}
            slug={lesson.slug}
            {...{ step, playable }}
            answered={!sheet}
          >
            <h2>
              <span>{index + 1}</span>{' '}
              <a href={`#${stepPath(lesson.slug, step.id)}`}>{step.title}</a>
            </h2>
            <Words
              className={styles.words}
              Content={Content}
              components={PAGE_COMPONENTS}
            />
          </PageStep>
        ))}
        {!sheet && <PracticeLink slug={lesson.slug} />}
      </main>
    </>
  );
}
