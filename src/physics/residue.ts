import { ROUNDING } from './timeOfImpact.ts';
import { length, ORIGIN, type Vec } from './vec.ts';

/** A sum of vectors of about this size, or exactly zero if they cancel. What rounding leaves would seem to have a direction. */
export function withoutResidue(sum: Vec, size: number): Vec {
  return length(sum) <= ROUNDING * size ? ORIGIN : sum;
}
