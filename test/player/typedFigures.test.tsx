import { screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { description, open, typeNumber, user, words } from '../student.tsx';

test('a velocity typed as 13.25 keeps its figures in the formula and the figure, and a result has three', async () => {
  await open('two-laws/momentum');
  await typeNumber('Velocity of A', '13.25');
  expect(words()).toContain('(2)(13.25)+(3)(−1.0)=23.5');
  expect(description('track')).toContain('13.25');
  await typeNumber('Mass of A', '2.1');
  // 27.825 − 3.
  expect(words()).toContain('(2.1)(13.25)+(3)(−1.0)=24.8');
});

test('a field keeps seven typed figures, and shortens a converted number', async () => {
  await open('two-laws/momentum');
  expect(await typeNumber('Velocity of A', '1.234567')).toHaveValue(
    '1.234567\u00a0m/s',
  );
  expect(await typeNumber('Velocity of A', '60 km/h')).toHaveValue(
    '16.667\u00a0m/s',
  );
});

test('with 500 kg at 3 m/s on 0.5 kg at rest, the printed quadratic has its two roots', async () => {
  await open('line-and-ellipse/quadratic?ma=500&mb=0.5&vax=3&vbx=0');
  const [b, c] = /x2−([\d.]+)\s*x\+([\d.]+)=0/
    .exec(words())
    .slice(1)
    .map(Number);
  const half = Math.sqrt(b * b - 4 * c) / 2;
  expect(b / 2 + half).toBeCloseTo(3, 2);
  expect(b / 2 - half).toBeCloseTo((3 * 499.5) / 500.5, 2);
});

test('with a mass ratio of 1000, the numbers in a question are enough to answer it', async () => {
  await open('two-laws/missing-velocity?ma=500&mb=0.5&vax=3&vbx=-1');
  const box = screen.getByRole('group', { name: 'Your turn' });
  // The masses, the speeds before, and last A's speed after.
  const after = Number(box.textContent.match(/[\d.]+(?=\sm\/s)/g)[2]);
  const answer = (500 * 3 - 0.5 * 1 - 500 * after) / 0.5;
  await user.type(
    within(box).getByRole('textbox'),
    `${answer.toPrecision(3)}{Enter}`,
  );
  expect(words()).toContain('Yes. It is 4.99 m/s.');
});

test('a number that follows from the typed ones is rounded like any result', async () => {
  await open('systems/swing?block=4.64');
  expect(words()).toMatch(/rise by 0\.\d{1,4}\sm\./);
});
