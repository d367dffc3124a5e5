import { expect } from 'vitest';
import { casesCsv } from '../../src/formats/casesCsv.ts';
import { testCases } from '../../src/physics/testCases.ts';

/** The file as a reader downloads it. */
export const CSV = casesCsv(testCases());

export const ROWS = CSV.trim()
  .split('\n')
  .slice(1)
  .map((line, index) => {
    const [name, ...cells] = line.split(',');
    const numbers = cells.map(Number);
    return {
      name,
      index,
      e: numbers[0],
      a: numbers.slice(1, 8),
      b: numbers.slice(8, 15),
      after: numbers.slice(15),
    };
  });

/** Positions are judged against the case's largest position, and velocities likewise. */
export function expectAgreement(found, { after }) {
  expect(found).toHaveLength(8);
  const isVelocity = (index) => index % 4 >= 2;
  after.forEach((expected, index) => {
    const alike = after.filter(
      (_, other) => isVelocity(other) === isVelocity(index),
    );
    const scale = Math.max(...alike.map(Math.abs));
    expect(Math.abs(found[index] - expected)).toBeLessThanOrEqual(
      1e-12 * scale,
    );
  });
}
