import fc from 'fast-check';
import { expect, test } from 'vitest';
import { separate, type Ball, type Vec } from '../../src/physics/index.ts';
import {
  anyAngle,
  anyMasses,
  ball,
  between,
  close,
  expectSame,
  frozen,
  near,
  turned,
  xy,
} from './balls.ts';

function positionsAfter(a: Ball, b: Ball): Vec[] {
  return separate(frozen(a), frozen(b)).map(({ position }) => position);
}

test('the lighter ball moves further, and velocities stay as they were', () => {
  const [a, b] = [ball(0, 2), ball(0.8, -1, { mass: 3 })];
  expect(separate(a, b)).toEqual([
    { ...a, position: near(-0.15) },
    { ...b, position: near(0.85) },
  ]);
});

test('a fixed ball does not move', () => {
  expect(positionsAfter(ball(0, 0, { fixed: true }), ball(0.8, 0))).toEqual([
    xy(0),
    near(1),
  ]);
});

test('two fixed balls stay overlapping', () => {
  expect(
    positionsAfter(ball(0, 0, { fixed: true }), ball(0.8, 0, { fixed: true })),
  ).toEqual([xy(0), xy(0.8)]);
});

test.each([1, 3])('balls %d m apart, which do not overlap, stay put', (x) => {
  expect(positionsAfter(ball(0, 0), ball(x, 0))).toEqual([xy(0), xy(x)]);
});

test('resting balls with the same centre part along x', () => {
  expect(positionsAfter(ball([1, 1], 0), ball([1, 1], 0))).toEqual([
    near(0.5, 1),
    near(1.5, 1),
  ]);
});

test('moving balls with the same centre part along their relative velocity', () => {
  expect(positionsAfter(ball([1, 1], [0, 2]), ball([1, 1], 0))).toEqual([
    near(1, 0.5),
    near(1, 1.5),
  ]);
});

test('any overlap ends with the balls touching, on the same normal, about the same centre of mass', () => {
  fc.assert(
    fc.property(
      anyMasses,
      anyAngle,
      between(0.01, 0.7),
      (mass, angle, distance) => {
        const [a, b] = separate(
          ball(0, 0, { mass: mass.a, radius: 0.2 }),
          ball(0, 0, { mass: mass.b, position: turned(xy(distance), angle) }),
        );
        const [atA, atB] = [
          turned(a.position, -angle),
          turned(b.position, -angle),
        ];
        expect([atB.x - atA.x, atA.y, atB.y]).toEqual([0.7, 0, 0].map(close));
        expectSame(
          mass.a * atA.x + mass.b * atB.x,
          mass.b * distance,
          mass.a + mass.b,
        );
      },
    ),
  );
});
