import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stillFits, widened } from '../../../src/components/plot/steadyView.ts';
import { evenView, frameOf } from '../../../src/components/plot/view.ts';
import { vec } from '../../../src/physics/vec.ts';

// The view runs from −4 to 4 across, and from −2 to 2 upwards.
const SIZE = { width: 800, height: 400 };
const VIEW = evenView(100);

test('a view that holds its points is left alone', () => {
  expect(widened(VIEW, SIZE, [vec(3, 1), vec(-3, -1)], vec(3, 1))).toBe(VIEW);
});

test('a view zooms out about the point in the hand', () => {
  const hand = vec(2, -1);
  const { toScreen } = frameOf(widened(VIEW, SIZE, [vec(-1, 3)], hand), SIZE);
  expect(toScreen(hand).x).toBeCloseTo(600);
  expect(toScreen(hand).y).toBeCloseTo(300);
  expect(toScreen(vec(-1, 3)).y).toBeCloseTo(12);
});

test('no point leaves a widened view, however it is turned', () => {
  const within = (limit) => fc.double({ min: -limit, max: limit, noNaN: true });
  const point = (x, y) => fc.record({ x: within(x), y: within(y) });
  fc.assert(
    fc.property(
      fc.array(point(50, 50), { minLength: 1, maxLength: 4 }),
      fc.option(point(1, 1), { nil: undefined }),
      within(180),
      (points, hand, turn) => {
        const view = widened({ ...VIEW, turn }, SIZE, points, hand);
        for (const { x, y } of points.map(frameOf(view, SIZE).toScreen))
          expect(Math.min(x, y, 800 - x, 400 - y)).toBeGreaterThan(-13);
      },
    ),
  );
});

test.each([
  ['half of the height', [vec(0, -1), vec(1, 1)], true],
  ['less than half', [vec(-3, -0.9), vec(3, 0.9)], false],
  ['the very edge', [vec(0, -1), vec(3.9, 1)], false],
])('a subject that takes %s', (_, subject, fits) => {
  expect(stillFits(VIEW, SIZE, subject)).toBe(fits);
});
