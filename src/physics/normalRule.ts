/** One number for each ball. */
export interface Pair {
  a: number;
  b: number;
}

/**
 * Each ball's fraction of the total mass. Exact when one mass is 0 or Infinity.
 * Two infinite masses get no share, and so do nothing to each other.
 */
export function massShares(mass: Pair): Pair {
  if (mass.a === Infinity && mass.b === Infinity) return { a: 0, b: 0 };
  return { a: 1 / (1 + mass.b / mass.a), b: 1 / (1 + mass.a / mass.b) };
}

export function reducedMass(mass: Pair): number {
  const lighter = Math.min(mass.a, mass.b);
  return lighter / (1 + lighter / Math.max(mass.a, mass.b));
}

export function centreOfMassVelocity(mass: Pair, velocity: Pair): number {
  const share = massShares(mass);
  return share.a * velocity.a + share.b * velocity.b;
}

/**
 * The collision rule: velocities along the normal, from before to after.
 * It does not ask whether the balls are approaching.
 */
export function bounce(mass: Pair, velocity: Pair, restitution = 1): Pair {
  const share = massShares(mass);
  const exchange = (1 + restitution) * (velocity.a - velocity.b);
  return {
    a: velocity.a - share.b * exchange,
    b: velocity.b + share.a * exchange,
  };
}
