import { expect, test } from 'vitest';
import {
  labels,
  mark,
  nudge,
  open,
  pointsOf,
  press,
  typedNumber,
  typeNumber,
  words,
} from '../../student.tsx';

const centreOf = (id) => {
  const [x, y, radius] = mark('plane', id)
    .getAttribute('d')
    .match(/-?[\d.]+/g)
    .map(Number);
  return { x: x + radius, y };
};

test('with three times A’s mass, B gains a third of what A loses', async () => {
  // The balls approach at 6 m/s, so the two changes add up to 12 m/s.
  await open('mass-ratio/slope?r=3&vax=5&vbx=-1');
  expect(labels('plane')).toEqual(
    expect.arrayContaining(['A loses 9.0 m/s', 'B gains 3.0 m/s']),
  );
});

test.each([
  ['equal', 'exchange', '(−1.0, 3.0)'],
  // 2 × (−1) − 3, and 2 × 3 + 1.
  ['infinity', 'wall', '(−5.0, −1.0)'],
  ['zero', 'bat', '(3.0, 7.0)'],
])(
  'the step %s shows its point only with the answer',
  async (step, layer, point) => {
    await open(`mass-ratio/${step}?vax=3&vbx=-1`);
    expect(mark('plane', `${layer}-dot`)).toBeNull();
    await press('Show the answer');
    expect(labels('plane')).toContain(`post-collision ${point}`);
    expect(centreOf(`${layer}-dot`).x).toBeCloseTo(centreOf('after-dot').x, 0);
    expect(centreOf(`${layer}-dot`).y).toBeCloseTo(centreOf('after-dot').y, 0);
  },
);

test('the two changes of velocity follow the point that the student places', async () => {
  await open('mass-ratio/equal?vax=3&vbx=-1');
  await nudge('Your guess', 'ArrowDown', 2, { shift: true });
  // It started at (−5, 1).
  expect(labels('plane')).toEqual(
    expect.arrayContaining([
      'your guess (−5.0, 0)',
      'A loses 8.0 m/s',
      'B gains 1.0 m/s',
    ]),
  );
});

test('a limit is left for another ratio, and the words follow', async () => {
  await open('mass-ratio/zero?vax=3&vbx=0');
  await press('Show the answer');
  expect(words()).toContain('B leaves at 6.0 m/s.');
  await typeNumber('Mass ratio', '0.2');
  expect(words()).toContain('B leaves at 5.0 m/s.');
});

test('equal masses are halfway along the path from the bat to the wall', async () => {
  await open('mass-ratio/dial?r=7&vax=5&vbx=2');
  const [bat, wall] = pointsOf(mark('plane', 'limits-path'));
  const middle = centreOf('exchange-dot');
  expect(middle.x).toBeCloseTo((bat.x + wall.x) / 2, 0);
  expect(middle.y).toBeCloseTo((bat.y + wall.y) / 2, 0);
});

test('the post-collision point sets the ratio, and the view holds still', async () => {
  await open('mass-ratio/dial?r=1');
  const path = mark('plane', 'limits-path').getAttribute('d');
  await nudge('Mass ratio on the path', 'ArrowLeft', 1, { shift: true });
  expect(await typedNumber('Mass ratio')).toBe('10');
  await nudge('Mass ratio on the path', 'End');
  expect(await typedNumber('Mass ratio')).toBe('0');
  expect(mark('plane', 'limits-path').getAttribute('d')).toBe(path);
});

test('B is a ball until its mass is infinite, and then a wall', async () => {
  await open('mass-ratio/infinity');
  await press('Show the answer');
  expect(mark('plane', 'wall-picture-a')).not.toBeNull();
  expect(mark('plane', 'swing-growing-rim')).toBeNull();
  await typeNumber('Mass ratio', '50');
  expect(labels('plane')).toContain('the balls at r = 50');
  expect(mark('plane', 'swing-growing-rim')).not.toBeNull();
});
