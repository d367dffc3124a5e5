import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { progressStore } from '../../../src/store/progress.ts';
import {
  description,
  follow,
  historyEntry,
  next,
  nudge,
  open,
  openLink,
  press,
  reload,
  typedNumber,
  typeNumber,
  user,
  words,
} from '../../student.tsx';

const massA = () => typedNumber('Mass of A');

test('later changes are still there after the browser’s Back and then Next', async () => {
  await open('normal-and-tangent/between');
  await typeNumber('Mass of A', '4');
  const back = historyEntry();
  await next();
  await typeNumber('Mass of B', '7');
  await back();
  expect(location.hash).toBe('#/learn/normal-and-tangent/between?ma=4&mb=7');
  await next();
  expect(await typedNumber('Mass of B')).toBe('7 kg');
});

test('numbers are still there after a reload at a step that has its own, and after Continue', async () => {
  await open('two-laws/momentum');
  await typeNumber('Mass of A', '4.25');
  await next();
  await reload();
  expect(words()).toContain('This step has its own numbers');
  await follow(/^Step 7/);
  expect(words()).not.toContain('own numbers');
  await follow('Lessons');
  await user.click(
    await screen.findByRole('link', { name: 'Continue' }, { timeout: 20_000 }),
  );
  expect(await massA()).toBe('4.25 kg');
});

test('a number typed on the first step goes on, unless it is reset', async () => {
  await open('normal-and-tangent/guess');
  await typeNumber('Mass of A', '6');
  await next();
  expect(location.hash).toBe('#/learn/normal-and-tangent/approach?ma=6');
  await user.keyboard('{PageUp}');
  expect(await massA()).toBe('6 kg');
  await press('Reset');
  await next();
  expect(await massA()).toBe('2 kg');
});

test('the angle to B is the normal on every step, and no other edit changes it', async () => {
  await open('normal-and-tangent/approach');
  await typeNumber('Angle of the normal', '10');
  await typeNumber('Mass of A', '4');
  await typeNumber('Mass of B', '1');
  await typeNumber('Velocity of A, x', '3');
  await typeNumber('Velocity of B, x', '0');
  await typeNumber('Velocity of B, y', '0');
  await next();
  expect(await typedNumber('Angle of the normal')).toBe('10°');
  await press('Show the answer');
  // 0.5 m times the cosine and the sine of 10°.
  expect(words()).toMatch(/\(0\.492,\s*0\.0868\)/);
});

test('36.87° is a hit, and a mass changed and changed back leaves the answer exact', async () => {
  await open('normal-and-tangent/approach');
  await typeNumber('Mass of A', '3');
  await typeNumber('Mass of A', '2');
  await follow(/^Step 13/);
  expect(description('table')).toContain('A moves at (0.2, −3.6)');
  await follow(/^Step 2/);
  await typeNumber('Angle of the normal', '36.87');
  expect(words()).toContain('Keep this elastic collision');
});

test('the question about the tangent is about the student’s collision', async () => {
  await open('normal-and-tangent/dot-product');
  await typeNumber('Velocity of A, x', '3');
  await next();
  // (3, 0) · (−0.6, 0.8)
  expect(words()).toContain('are −1.8 m/s and 2.0 m/s');
  await press('Neither of them changes');
  expect(await typedNumber('Velocity of A, x')).toBe('3 m/s');
});

test('a step’s own masses stay on that step, and a velocity changed there goes on', async () => {
  await open('line-and-ellipse/ellipse');
  await typeNumber('Mass of A', '1.5');
  await follow(/^Step 14/);
  expect(words()).toContain('This step has its own numbers');
  await typeNumber('Stretch', '100');
  await typeNumber('Mass of B', '8');
  await typeNumber('Velocity of A', '5');
  await follow(/^Step 12/);
  expect(location.hash).toBe('#/learn/line-and-ellipse/solve?ma=1.5&vax=5');
  await follow(/^Step 14/);
  expect(location.hash).toBe(
    '#/learn/line-and-ellipse/circle?mb=8&vax=5&stretch=100',
  );
});

test('an infinite ratio is saved', async () => {
  await open('mass-ratio/dial');
  await typeNumber('Mass ratio', 'inf');
  await reload();
  expect(await typedNumber('Mass ratio')).toBe('∞');
});

test.each([
  ['normal-and-tangent/approach?ma=4&vax=-6', 'ma=4&vax=-6&n='],
  [
    'normal-and-tangent/approach?ma=4&vax=0&vbx=0&vby=0',
    'ma=4&vax=2&vbx=0&vby=0',
  ],
  ['line-and-ellipse/diagonal?ma=4&vax=-3&vbx=2', 'ma=4&vax=2&vbx=-3'],
  ['mass-ratio/dial?vax=9&vbx=9', 'vax=9&vbx=7'],
])(
  'at %s, bringing back a hit changes as little as it can',
  async (place, query) => {
    await open(place);
    await press('Make them collide');
    expect(location.hash).toContain(`?${query}`);
    expect(
      screen.queryByRole('button', { name: 'Make them collide' }),
    ).toBeNull();
  },
);

test('a Reset can be taken back', async () => {
  await open('two-laws/signs');
  await typeNumber('Mass of A', '9');
  await press('Numbers');
  await press('Reset');
  expect(location.hash).toBe('#/learn/two-laws/signs');
  await press('Use my earlier numbers');
  expect(await massA()).toBe('9 kg');
});

test('a saved number that is out of range is left out, and the rest are used', async () => {
  const numbers = { lesson: { massA: -5, massB: 8, constructor: 1 } };
  progressStore.setState({
    lessons: { 'two-laws': { numbers, earlier: [], steps: {} } },
  });
  await open('two-laws/signs');
  expect(location.hash).toBe('#/learn/two-laws/signs?mb=8');
});

test('a bumper cannot be put on the place where the ball starts', async () => {
  await open('overlap-and-bumpers/bumpers?x1=0.2&y1=0.4');
  await nudge('Bumper 1', 'ArrowDown', 20);
  // The ball starts at a height of 0.16 m, and the two radii add up to 0.205 m.
  expect(await typedNumber('Bumper 1, y')).toBe('0.37 m');
  await typeNumber('Bumper 1, y', '0.2');
  expect(screen.getByRole('alert')).toHaveTextContent('Bumper 1 would cover');
  await openLink('overlap-and-bumpers/bumpers?x2=0.2&y2=0.2');
  expect(screen.getByRole('alert')).toHaveTextContent('Bumper 2 would cover');
});

test('the largest deflection is not stated without a collision', async () => {
  await open('glancing-blows/largest?vax=0');
  expect(words()).toContain('Both balls are at rest');
  expect(words()).not.toContain('180');
});

test('a problem typed on step 2 is not changed by a drag or a Reset on step 1', async () => {
  await open('normal-and-tangent/approach');
  await typeNumber('Velocity of A, x', '7.25');
  await follow('Back');
  await typeNumber('Velocity of A, x', '3');
  await typeNumber('Velocity of A, y', '0.5');
  await next();
  expect(await typedNumber('Velocity of A, x')).toBe('7.25 m/s');
  expect(await typedNumber('Velocity of A, y')).toBe('0 m/s');
  await follow('Back');
  await press('Reset');
  await next();
  expect(await typedNumber('Velocity of A, x')).toBe('7.25 m/s');
});
