// @vitest-environment node
import { expect, test } from 'vitest';
import { kineticEnergy, momentum, workDone } from '../../src/physics/totals.ts';

test('the work of an impulse is the change in kinetic energy', () => {
  // 3 kg goes from −1 to 3 m/s, and from 1.5 to 13.5 J.
  expect(workDone(12, -1, 3)).toBe(12);
});

test('an infinite mass at rest has no momentum and no energy', () => {
  const mass = { a: 2, b: Infinity };
  expect(momentum(mass, { a: -3, b: 0 })).toEqual({ a: -6, b: 0, total: -6 });
  expect(kineticEnergy(mass, { a: -3, b: 0 })).toEqual({
    a: 9,
    b: 0,
    total: 9,
  });
});
