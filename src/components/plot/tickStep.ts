import { range } from 'd3-array';

const DIGITS = [1, 2, 4, 5];

/**
 * The step between an axis's numbers: the largest round one up to `most`,
 * or failing that the smallest for which the numbers have room.
 */
export function tickStep(
  most: number,
  hasRoom: (step: number) => boolean,
): number {
  const power = Math.floor(Math.log10(most));
  const steps = range(power - 1, power + 3).flatMap((exponent) =>
    DIGITS.map((digit) => Number(`${digit}e${exponent}`)),
  );
  const roomy = steps.filter(hasRoom);
  return roomy.filter((step) => step <= most).at(-1) ?? roomy[0] ?? most;
}

/** The multiples of a step between two bounds, without rounding error. */
export function multiples(step: number, low: number, high: number): number[] {
  return range(Math.ceil(low / step), Math.floor(high / step) + 1).map(
    (count) => Number((count * step).toPrecision(12)),
  );
}
