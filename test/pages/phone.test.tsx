import { screen, within } from '@testing-library/react';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { figure, follow, open, press, user } from '../student.tsx';

beforeEach(() => window.happyDOM.setViewport({ width: 375, height: 553 }));
afterEach(() => window.happyDOM.setViewport({ width: 1024, height: 768 }));

const article = () => screen.getByRole('article');

test('two small figures stay in view, and a third goes among the words', async () => {
  await open('two-laws/many-outcomes');
  expect(
    ['track', 'energy', 'momentum'].map((name) =>
      article().contains(figure(name)),
    ),
  ).toEqual([false, false, true]);
});

test('a large figure stays in view alone', async () => {
  await open('normal-and-tangent/ledger');
  expect(article()).not.toContainElement(figure('momenta'));
  expect(article()).toContainElement(figure('ledger'));
});

test('the slider that the words ask for stays under the figure, and takes turns with the timeline', async () => {
  await open('two-laws/many-outcomes');
  const slider = () => screen.queryByRole('slider', { name: 'Trial for A' });
  expect(slider()).toBeInTheDocument();
  expect(article()).not.toContainElement(slider());
  await press('Show the timeline');
  expect(slider()).toBeNull();
  await press('Show the slider');
  expect(slider()).toBeInTheDocument();
});

test('the buttons of a slider move it by one stop, from a typed value too', async () => {
  await open('normal-and-tangent/unit-normal?n=20.4');
  const angle = screen.getByRole('textbox', { name: 'Angle of the normal' });
  await press('Increase: Angle of the normal');
  expect(angle).toHaveValue('21°');
  await press('Decrease: Angle of the normal');
  expect(angle).toHaveValue('20°');
});

test('the way on comes after the words, and is Skip until the question is answered', async () => {
  await open('two-laws/equal-balls');
  expect(within(article()).getAllByRole('link').at(-1)).toHaveTextContent(
    'Skip',
  );
  await press('It stops');
  expect(within(article()).getAllByRole('link').at(-1)).toHaveTextContent(
    'Next',
  );
});

test('the bar names the lesson and the step, and its menu leads to another step', async () => {
  await open('mass-ratio/equal');
  expect(screen.getByRole('banner')).toHaveTextContent(
    'The mass ratio and its limits5 of 15',
  );
  await press('Menu');
  await follow(/Slowing a neutron/);
  expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent(
    'Slowing a neutron',
  );
  expect(screen.queryByRole('dialog')).toBeNull();
});

test.each([
  ['overlap-and-bumpers/exact', 'closeUp'],
  ['brownian-motion/curve', 'speeds'],
  ['brownian-motion/wander', 'wander'],
])(
  '%s keeps in view the figure that its words are about',
  async (step, name) => {
    await open(step);
    expect(figure(name)).toBeInTheDocument();
    expect(article()).not.toContainElement(figure(name));
  },
);

test('P presents the step, though its link is in the closed menu', async () => {
  await open('normal-and-tangent/split?mb=7');
  await user.keyboard('p');
  expect(location.hash).toBe('#/learn/normal-and-tangent/split?mb=7&present');
});
