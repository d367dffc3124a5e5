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
  // With a single object literal, V8 can spare the engine its allocation.
  return { a: shareOf(mass.a, mass.b), b: shareOf(mass.b, mass.a) };
}

function shareOf(own: number, other: number): number {
  return Math.min(own, other) === Infinity ? 0 : 1 / (1 + other / own);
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
