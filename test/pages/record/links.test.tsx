import { cleanup } from '@testing-library/react';
import { expect, test } from 'vitest';
import {
  historyEntry,
  labels,
  next,
  open,
  openLink,
  press,
  reload,
  typedNumber,
  typeNumber,
  words,
} from '../../student.tsx';

const massA = () => typedNumber('Mass of A');

async function withOwnMass() {
  await open('two-laws/signs');
  await typeNumber('Mass of A', '4');
}

test('a link with no numbers shows the lesson’s, and keeps the visitor’s', async () => {
  await withOwnMass();
  await openLink('two-laws/momentum');
  expect(await massA()).toBe('2 kg');
  await press('Use my numbers');
  expect(await massA()).toBe('4 kg');
});

test('a link’s numbers go on through the lesson and a reload, without replacing the visitor’s', async () => {
  await withOwnMass();
  await openLink('two-laws/signs?mb=6');
  await next();
  await reload();
  expect(location.hash).toBe('#/learn/two-laws/momentum?mb=6');
  cleanup();
  await open('two-laws/momentum');
  expect(location.hash).toBe('#/learn/two-laws/momentum?ma=4');
});

test('an edit makes a link’s numbers the visitor’s, and their earlier ones can be brought back', async () => {
  await withOwnMass();
  await openLink('two-laws/signs?mb=6');
  const back = historyEntry();
  await next();
  await typeNumber('Velocity of A', '1');
  expect(words()).toContain('Your earlier numbers are kept');
  await back();
  expect(location.hash).toBe('#/learn/two-laws/signs?mb=6&vax=1');
  await press('Use my earlier numbers');
  expect(location.hash).toBe('#/learn/two-laws/signs?ma=4');
});

test('the change that an answer makes is not in the link', async () => {
  await open('line-and-ellipse/line');
  await press('It gets flatter');
  expect(await typedNumber('Mass of B')).toBe('12 kg');
  expect(location.hash).toBe('#/learn/line-and-ellipse/line');
});

test('a question states the numbers that its figure has', async () => {
  await openLink('normal-and-tangent/tangent-parts?vax=3');
  expect(words()).toContain('are −1.8 m/s');
  expect(labels('table')).toContain('−1.8 m/s');
});
