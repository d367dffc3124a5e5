import type { ReactNode } from 'react';
import { LESSONS, type Lesson } from '../content/catalog.ts';
import { stepPath, useAddress, withQuery } from '../site/address.ts';
import { MessagePage } from '../site/MessagePage.tsx';
import { useTitle } from '../site/useTitle.ts';

/** Offers the lessons or, when only the step is unknown, its lesson's steps. */
export function NotFound({ lesson }: { lesson?: Lesson }): ReactNode {
  const { path, viewQuery } = useAddress();
  useTitle('Not found');
  const links = lesson
    ? lesson.steps.map(({ id, title }) => ({
        title,
        to: stepPath(lesson.slug, id),
      }))
    : LESSONS.map(({ slug, title }) => ({ title, to: stepPath(slug) }));
  return (
    <MessagePage heading="Page not found">
      <p>
        {`There is nothing at “#${path}”. The link may have been cut short.`}
      </p>
      <p>
        {lesson
          ? `These are the steps of “${lesson.title}”:`
          : 'These are the lessons:'}
      </p>
      <ol>
        {links.map(({ title, to }) => (
          <li key={to}>
            <a href={`#${withQuery(to, viewQuery)}`}>{title}</a>
          </li>
        ))}
      </ol>
    </MessagePage>
  );
}
