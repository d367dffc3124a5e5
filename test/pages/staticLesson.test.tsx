import { screen, within } from '@testing-library/react';
import { renderToStaticMarkup } from 'react-dom/server';
import { afterEach, expect, test } from 'vitest';
import { LESSONS } from '../../src/content/catalog.ts';
import { StaticLesson } from '../../src/pages/static/StaticLesson.tsx';
import { loadSimulations } from '../../src/simulations/index.ts';

afterEach(() => document.body.replaceChildren());

test('a static lesson has each step’s answer, figure and link, and nothing to operate', async () => {
  const lesson = LESSONS.find(({ slug }) => slug === 'two-laws')!;
  const playable = await loadSimulations(lesson);
  const Content = await lesson.loadWords();
  document.body.innerHTML = renderToStaticMarkup(
    <StaticLesson {...{ lesson, playable, Content }} css="" />,
  );

  const first = screen
    .getByRole('heading', { name: '1 A first collision' })
    .closest('section')!;
  // Equal masses exchange their velocities, so B leaves at A's 4 m/s.
  expect(first.textContent).toMatch(/A stops.*moves at\s4\.0\sm\/s/);
  expect(first.querySelector('[data-figure=track] svg')?.textContent).toContain(
    'A was 4.0',
  );
  const links = within(first).getAllByRole('link');
  expect(links.map((link) => link.getAttribute('href'))).toEqual([
    `../index.html#/learn/two-laws/${first.id}`,
    'mass-ratio.html',
  ]);
  expect(document.querySelector('button, input, [role=slider]')).toBeNull();
});
