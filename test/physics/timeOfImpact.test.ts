import fc from 'fast-check';
import { expect, test } from 'vitest';
import { timeOfImpact, type Ball } from '../../src/physics/index.ts';
import { timeOfTouch } from '../../src/physics/timeOfImpact.ts';
import {
  anyHit,
  ball,
  between,
  expectSame,
  frozen,
  powerOfTen,
} from './balls.ts';

test('a fast, small ball does not pass through its target', () => {
  const small = { radius: 0.1 };
  expect(timeOfImpact(ball(0, 60, small), ball(1.5, 0, small))).toBeCloseTo(
    1.3 / 60,
    14,
  );
});

test('an off-centre hit comes when the centres are both radii apart', () => {
  const [a, b] = [
    ball(0, 2, { radius: 0.3 }),
    ball([4.8, 0.6], 0, { radius: 0.7 }),
  ];
  expect(timeOfImpact(frozen(a), frozen(b))).toBeCloseTo(2, 12);
});

test('a ball hits a fixed ball as it would any other', () => {
  expect(timeOfImpact(ball(0, 1), ball(3, 0, { fixed: true }))).toBe(2);
});

test.each([
  ['have equal velocities', ball(0, 1), ball(3, 1)],
  ['are moving apart', ball(0, -1), ball(3, 1)],
  ['overlap but are parting', ball(0, -1), ball(0.8, 1)],
  ['pass wide on the left', ball(0, 1), ball([3, 1.01], 0)],
  ['pass wide on the right', ball(0, 1), ball([3, -1.01], 0)],
  ['only graze', ball(0, 1), ball([3, 1], 0)],
  ['touch and slide past each other', ball(0, [0, 1]), ball(1, 0)],
  ['rest on the same centre', ball([1, 1], 0), ball([1, 1], 0)],
  ['are both fixed', ball(0, 1, { fixed: true }), ball(3, 0, { fixed: true })],
])('balls that %s never hit', (_, a, b) => {
  expect(timeOfImpact(a, b)).toBe(Infinity);
});

test.each([
  ['touch', 1],
  ['overlap', 0.8],
  ['share a centre', 0],
])('approaching balls that %s hit at once', (_, x) => {
  expect(timeOfImpact(ball(0, 1), ball(x, 0))).toBe(0);
});

test('balls wound back from a hit meet after that time, at any scale', () => {
  fc.assert(
    fc.property(
      anyHit,
      between(0.1, 5),
      powerOfTen(-30, 30),
      powerOfTen(-30, 30),
      ({ a, b, approach }, seconds, size, pace) => {
        const rewind = ({ position, velocity }: Ball): Ball =>
          ball(
            [
              (position.x - velocity.x * seconds) * size,
              (position.y - velocity.y * seconds) * size,
            ],
            [velocity.x * pace, velocity.y * pace],
            { radius: size / 2 },
          );
        const time = (timeOfImpact(rewind(a), rewind(b)) * pace) / size;
        // The fainter the hit, the more an error of position shifts its time.
        expectSame(time, seconds, 100 / approach);
      },
    ),
  );
});

test('a graze counts as a touch only if it lies ahead', () => {
  expect(timeOfTouch(ball(0, 1), ball([3, 1], 0))).toBe(3);
  expect(timeOfTouch(ball(0, -1), ball([3, 1], 0))).toBe(Infinity);
});
