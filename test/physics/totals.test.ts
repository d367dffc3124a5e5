import { expect, test } from 'vitest';
import { kineticEnergy, momentum } from '../../src/physics/totals.ts';

test('an infinite mass at rest has no momentum and no energy', () => {
  const mass = { a: 2, b: Infinity };
  expect(momentum(mass, { a: -3, b: 0 })).toEqual({ a: -6, b: 0, total: -6 });
  expect(kineticEnergy(mass, { a: -3, b: 0 })).toEqual({
    a: 9,
    b: 0,
    total: 9,
  });
});
