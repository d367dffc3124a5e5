import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  energyFractionTransferred,
  outcomeAtRatio,
} from '../../src/physics/massRatio.ts';
import { anySpeed, expectSame, powerOfTen } from './balls.ts';

test.each([
  [
    'a massless B leaves A as it was, and goes at 2 v_A − v_B',
    0,
    { a: 4, b: 9 },
  ],
  ['equal masses swap velocities', 1, { a: -1, b: 4 }],
  [
    'an immovable B keeps its velocity, and A goes at 2 v_B − v_A',
    Infinity,
    { a: -6, b: -1 },
  ],
])('%s, exactly', (_, ratio, after) => {
  expect(outcomeAtRatio(ratio, { a: 4, b: -1 })).toEqual(after);
});

test('the outcome follows the textbook formulas in r', () => {
  fc.assert(
    fc.property(powerOfTen(-9, 9), anySpeed, anySpeed, (r, a, b) => {
      const after = outcomeAtRatio(r, { a, b });
      expectSame(after.a, ((1 - r) * a + 2 * r * b) / (1 + r), 30);
      expectSame(after.b, (2 * a + (r - 1) * b) / (1 + r), 30);
    }),
  );
});

test.each([
  [0, 0],
  [1 / 3, 3 / 4],
  [1, 1],
  [3, 3 / 4],
  [12, 48 / 169],
  [Infinity, 0],
])(
  'at mass ratio %d a resting ball takes %d of the energy',
  (ratio, fraction) => {
    expect(energyFractionTransferred(ratio)).toBeCloseTo(fraction, 12);
  },
);
