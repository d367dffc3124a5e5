import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import {
  description,
  next,
  open,
  openLink,
  press,
  reload,
  typedNumber,
  typeNumber,
  user,
  words,
} from '../../student.tsx';

// The balls approach at 6 − (−1) = 7 m/s, and so they separate at 7 m/s.
const STEP = 'line-and-ellipse/relative';
const LINK = `${STEP}?vax=6`;
const FIELD = 'Your speed of separation';

const trialMark = () => document.querySelector('[data-mark^="trialSegment-"]');

async function check(text) {
  await typeNumber(FIELD, text);
  await press('Check');
}

test('a wrong place and its reply are still there after a reload, and Reset takes both away', async () => {
  await open(STEP);
  const start = await typedNumber(FIELD);
  await check('-2');
  await reload();
  expect(words()).toContain('Not yet.');
  expect(await typedNumber(FIELD)).toBe('−2 m/s');
  await press('Reset');
  expect(await typedNumber(FIELD)).toBe(start);
  expect(words()).not.toMatch(/Not yet|earlier numbers are kept/);
});

test('no link carries the place, before or after the answer, and none can set it', async () => {
  await openLink(`${LINK}&sep=7`);
  expect(await typedNumber(FIELD)).not.toBe('7 m/s');
  await typeNumber(FIELD, '6.9');
  expect(location.hash).toBe(`#/learn/${LINK}`);
  await press('Check');
  await reload();
  expect(words()).toContain('Yes.');
  expect(location.hash).toBe(`#/learn/${LINK}`);
  await typeNumber('Velocity of A', '2');
  expect(location.hash).toBe(`#/learn/${STEP}?vax=2`);
});

test('the presenter reveals it, and Page Up brings back the trial where it was', async () => {
  await open(`${LINK}&present`);
  await check('-2');
  const asked = description('plane');
  document.activeElement.blur();
  await next();
  expect(words()).toContain('The figure shows the answer.');
  await user.keyboard('{PageUp}');
  expect(await typedNumber(FIELD)).toBe('−2 m/s');
  expect(words()).toContain('Not yet.');
  expect(description('plane')).toBe(asked);
});

test('the prediction sheet has a figure to draw on, with neither a trial nor the answer', async () => {
  await open('line-and-ellipse?sheet');
  expect(
    screen.getAllByRole('group', { name: 'Draw it' })[0],
  ).toHaveTextContent('Draw your answer on the figure.');
  expect(trialMark()).toBeNull();
  expect(document.querySelector('[data-mark^="separation-"]')).toBeNull();
});
