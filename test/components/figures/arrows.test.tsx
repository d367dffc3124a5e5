import { expect, test } from 'vitest';
import { figure, mark, open, pointsOf } from '../../student.tsx';

/** From an arrow's tail to the tip of its head, in pixels. */
function lengthOf(shaft) {
  const [[tail], [tip]] = [shaft, shaft.nextSibling].map(pointsOf);
  return Math.hypot(tip.x - tail.x, tip.y - tail.y);
}

test('on the table, an arrow is in proportion to its speed', async () => {
  await open('normal-and-tangent/approach?vax=3&vay=4&vbx=-1&vby=0');
  const [a, b] = ['a', 'b'].map((side) =>
    lengthOf(mark('table', `givenVelocities-${side}`)),
  );
  expect(a / b).toBeCloseTo(5, 1);
});

test('in the snapshots, an arrow is in proportion to its speed', async () => {
  await open('two-laws/signs?vax=6&vbx=-2');
  const [a, b] = ['a', 'b'].map((side) =>
    lengthOf(mark('snapshots', `bodies-0-arrow-${side}`)),
  );
  expect(a / b).toBeCloseTo(3, 1);
});

test('a wall stands across the whole track', async () => {
  await open('mass-ratio/challenge?r=inf');
  const [bottom, top] = pointsOf(mark('track', 'bodies-face-b'));
  const height = figure('track').querySelector('svg').getAttribute('height');
  expect(bottom.x).toBe(top.x);
  expect(bottom.y - top.y).toBeGreaterThan(0.9 * height);
});
