import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import {
  description,
  mark,
  next,
  pointsOf,
  nudge,
  open,
  typeNumber,
  user,
  words,
} from '../student.tsx';

const title = () => screen.getByRole('heading', { level: 1 }).textContent;

test('a lesson opens on its first step, which has an address', async () => {
  await open('two-laws');
  expect(location.hash).toBe('#/learn/two-laws/equal-balls');
  expect(document.title).toBe(
    'A first collision · Conservation of momentum and energy · Carom',
  );
});

test('the arrow and Page keys step, and Next is never locked', async () => {
  await open('two-laws/equal-balls');
  await user.keyboard('{ArrowRight}{PageDown}');
  expect(title()).toBe('Mass times velocity');
  await user.keyboard('{ArrowLeft}{PageUp}');
  expect(title()).toBe('A first collision');
});

test('a handle keeps the arrows for itself, but not the Page keys', async () => {
  await open('two-laws/signs');
  await nudge('Velocity of A', 'ArrowRight');
  expect(title()).toBe('Velocity has a sign');
  await next();
  expect(title()).toBe('Mass times velocity');
});

test('the last step leads on to the next lesson', async () => {
  await open('two-laws/challenge');
  expect(screen.getByRole('link', { name: /^Next/ })).toHaveAttribute(
    'href',
    '#/learn/normal-and-tangent/guess',
  );
});

test('a student’s numbers carry on, past steps that set their own', async () => {
  await open('two-laws/momentum');
  await typeNumber('Velocity of A', '2.5');
  await next();
  expect(description('track')).toContain('A moves at 3.0 m/s');
  await next();
  await next();
  await next();
  expect(description('track')).toContain('A moves at 2.5 m/s');
  expect(location.hash).toBe('#/learn/two-laws/acceleration?vax=2.5');
});

test('a link’s numbers reach the formulas', async () => {
  await open('two-laws/momentum?ma=500g&vax=8&vbx=0');
  expect(words()).toContain('(0.5)(8.0)+(3)(0)=4.0');
});

test('a mangled link says why, and opens the step with its usual numbers', async () => {
  await open('two-laws/momentum?vax=9&ma=<b>x');
  expect(screen.getByRole('alert')).toHaveTextContent(
    'Mass of A (ma): “<b>x” is not a number',
  );
  expect(description('track')).toContain('A moves at 4.0 m/s');
});

test.each(['/nowhere', '/learn/no-such-lesson', '/learn/%E0%A4%A'])(
  '%s offers the lessons',
  async (path) => {
    await open(path);
    expect(
      screen.getByRole('link', { name: 'Conservation of momentum and energy' }),
    ).toHaveAttribute('href', '#/learn/two-laws');
  },
);

test('an unknown step offers the steps of its lesson', async () => {
  await open('two-laws/moment');
  expect(
    screen.getByRole('link', { name: 'Mass times velocity' }),
  ).toHaveAttribute('href', '#/learn/two-laws/momentum');
});

test('a turned view does not carry on to a step that cannot turn it back', async () => {
  await open('normal-and-tangent/normal-parts?turn=100');
  await next();
  const [left, right] = pointsOf(mark('table', 'normal-line'));
  expect((left.y - right.y) / (right.x - left.x)).toBeCloseTo(0.75, 2);
});
