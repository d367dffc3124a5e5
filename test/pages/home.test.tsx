import { act, cleanup, screen, waitFor, within } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { LESSONS } from '../../src/content/catalog.ts';
import { pictureOf, PICTURES } from '../../src/pages/home/pictures.ts';
import { setReducedMotion } from '../device.ts';
import {
  description,
  figure,
  labels,
  next,
  nudge,
  open,
  press,
  typeNumber,
} from '../student.tsx';

test('the home page opens on a collision that is playing', async () => {
  setReducedMotion(false);
  // Time stands still, or the collision could end while the page opens.
  vi.stubGlobal('requestAnimationFrame', () => 0);
  await open('/');
  expect(await screen.findByRole('button', { name: 'Pause' })).toBeVisible();
});

test('with reduced motion it waits, and can still be aimed', async () => {
  await open('/');
  await nudge('Velocity of A', 'ArrowRight');
  expect(description('table')).toContain('A moves at (5.1, 0)');
  expect(screen.getByRole('button', { name: 'Play' })).toBeInTheDocument();
});

// The normal is (0.96, 0.28), so 5 and −2.5 m/s along x have normal components of 4.8 and −2.4.
test('an arrow moves the point on the graph, and the point moves the arrow', async () => {
  await open('/');
  expect(labels('table')).toEqual(
    expect.arrayContaining(['normal', 'tangent']),
  );
  const point = within(figure('plane')).getByRole('slider');
  expect(point).toHaveAttribute('aria-valuetext', '(4.8, −2.4) m/s');
  await nudge('Velocity of B', 'ArrowRight', 1, { shift: true });
  expect(point).toHaveAttribute('aria-valuetext', '(4.8, −1.44) m/s');
  await nudge(point.getAttribute('aria-label'), 'ArrowRight', 1, {
    shift: true,
  });
  expect(description('table')).toContain('A moves at (5.96, 0.28)');
});

test('the lessons are grouped in their parts, and the glossary is among the tools', async () => {
  await open('/');
  const linksUnder = (name) =>
    within(screen.getByRole('heading', { name }).parentElement)
      .getAllByRole('link')
      .map((link) => link.getAttribute('href'));
  expect(linksUnder('In code')).toEqual([
    expect.stringContaining('#/learn/overlap-and-bumpers/'),
    expect.stringContaining('#/learn/write-it-yourself/'),
  ]);
  expect(linksUnder('Tools')).toContain('#/glossary');
});

test('a card is drawn once it nears the screen, with no handles and no worker', async () => {
  const watchers = [];
  const Worker = vi.fn();
  vi.stubGlobal('Worker', Worker);
  vi.stubGlobal(
    'IntersectionObserver',
    class {
      constructor(report) {
        watchers.push(report);
      }
      observe() {}
      disconnect() {}
    },
  );
  const inPictures = (part) =>
    document.querySelectorAll(`[data-picture] ${part}`);
  await open('/');
  expect(inPictures('svg')).toHaveLength(0);
  await act(async () =>
    watchers.forEach((report) => report([{ isIntersecting: true }])),
  );
  await waitFor(() => expect(inPictures('svg')).toHaveLength(LESSONS.length));
  expect(inPictures('[tabindex]')).toHaveLength(0);
  expect(screen.getAllByRole('img')).toHaveLength(2);
  expect(Worker).not.toHaveBeenCalled();
});

test.each(Object.entries(PICTURES))(
  'the card of %s shows the figure chosen for it',
  (slug, choice) => {
    const { step, figure } = pictureOf(
      LESSONS.find((lesson) => lesson.slug === slug),
    );
    expect([step.id, figure]).toEqual([choice.step, choice.figure]);
  },
);

test('a new lesson’s card shows its first figure', () => {
  const first = { id: 'start', figures: { track: [], momentum: [] } };
  expect(pictureOf({ slug: 'new', steps: [first, { id: 'end' }] })).toEqual({
    step: first,
    figure: 'track',
  });
});

test('a newcomer is offered the first lesson', async () => {
  await open('/');
  expect(
    screen.getByRole('link', { name: 'Start the first lesson' }),
  ).toHaveAttribute('href', '#/learn/two-laws');
});

test('a returning student sees their progress, and can continue', async () => {
  await open('two-laws/challenge');
  await typeNumber('Velocity of B', '-2');
  cleanup();
  await open('two-laws/signs');
  await next();
  cleanup();
  await open('/');
  expect(screen.getByRole('link', { name: 'Continue' })).toHaveAttribute(
    'href',
    '#/learn/two-laws/momentum',
  );
  expect(screen.getAllByRole('listitem')[0]).toHaveTextContent(
    /3 of \d+ steps.*Challenge met/,
  );
});

test('the chosen theme is applied and saved', async () => {
  await open('/');
  await press('Switch to the dark theme');
  expect(document.documentElement.dataset.theme).toBe('dark');
  expect(JSON.parse(localStorage.getItem('carom.preferences')).theme).toBe(
    'dark',
  );
});
