import { bounce, massShares, type Pair } from './normalRule.ts';

/** Outgoing velocities for r = m_B / m_A, from 0 to Infinity. */
export function outcomeAtRatio(
  ratio: number,
  velocity: Pair,
  restitution = 1,
): Pair {
  return bounce({ a: 1, b: ratio }, velocity, restitution);
}

/** The fraction of A's energy that a resting B takes head-on: 4r / (1 + r)². */
export function energyFractionTransferred(ratio: number): number {
  const share = massShares({ a: 1, b: ratio });
  return 4 * share.a * share.b;
}

/** Nuclei that a neutron can hit, by mass number: near enough their ratio. */
export const NUCLEI: readonly { name: string; ratio: number }[] = [
  { name: 'hydrogen', ratio: 1 },
  { name: 'carbon', ratio: 12 },
  { name: 'lead', ratio: 208 },
];
