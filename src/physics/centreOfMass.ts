import type { Ball } from './ball.ts';
import { centreOfMassVelocity, massShares } from './normalRule.ts';
import type { Setup } from './setup.ts';
import { mix, vec, type Vec } from './vec.ts';

export function centreOfMass([a, b]: [Ball, Ball]): Vec {
  return mix(a.position, b.position, massShares({ a: a.mass, b: b.mass }).b);
}

/** The velocity of the centre of mass, which no collision changes. */
export function commonVelocity(setup: Setup): Vec {
  const mass = { a: setup.massA, b: setup.massB };
  return vec(
    centreOfMassVelocity(mass, { a: setup.vAx, b: setup.vBx }),
    centreOfMassVelocity(mass, { a: setup.vAy, b: setup.vBy }),
  );
}

/** The setup as seen by someone who moves at this fraction of the common velocity. */
export function seenRiding(setup: Setup, fraction: number): Setup {
  if (fraction === 0) return setup;
  const { x, y } = commonVelocity(setup);
  return {
    ...setup,
    vAx: setup.vAx - fraction * x,
    vAy: setup.vAy - fraction * y,
    vBx: setup.vBx - fraction * x,
    vBy: setup.vBy - fraction * y,
  };
}
