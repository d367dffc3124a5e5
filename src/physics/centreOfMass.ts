import type { Ball } from './ball.ts';
import { centreOfMassVelocity, massShares, type Pair } from './normalRule.ts';
import type { Setup } from './setup.ts';
import { mix, vec, type Vec } from './vec.ts';

export function centreOfMass([a, b]: [Ball, Ball]): Vec {
  return mix(a.position, b.position, massShares({ a: a.mass, b: b.mass }).b);
}

/** The velocity of the centre of mass, which no collision changes. */
export function commonVelocityOf({
  mass,
  before: { a, b },
}: {
  mass: Pair;
  before: Record<keyof Pair, Vec>;
}): Vec {
  return vec(
    centreOfMassVelocity(mass, { a: a.x, b: b.x }),
    centreOfMassVelocity(mass, { a: a.y, b: b.y }),
  );
}

export function commonVelocity(setup: Setup): Vec {
  return commonVelocityOf({
    mass: { a: setup.massA, b: setup.massB },
    before: { a: vec(setup.vAx, setup.vAy), b: vec(setup.vBx, setup.vBy) },
  });
}

/** The setup as seen by someone who moves at this fraction of the common velocity. */
export function inMovingFrame(setup: Setup, fraction: number): Setup {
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
