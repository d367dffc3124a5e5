import { expect, test } from 'vitest';
import { encounterOf } from '../../src/physics/encounter.ts';
import { relativeToCentre } from '../../src/physics/energyLoss.ts';

test('in the centre-of-mass frame, the two momenta are equal and opposite', () => {
  // The centre of mass moves at (2 × 4 − 3 × 1) / 5 = 1 m/s, and 2 × 3 = 3 × 2.
  const encounter = encounterOf({
    ...{ massA: 2, vAx: 4, vAy: 0, massB: 3, vBx: -1, vBy: 0 },
    ...{ angle: 0, gap: 0, overlap: 0, restitution: 0.6 },
  });
  expect(relativeToCentre(encounter)).toEqual({
    a: expect.closeTo(3, 9),
    b: expect.closeTo(-2, 9),
  });
});
