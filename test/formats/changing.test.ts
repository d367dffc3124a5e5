import { expect, test } from 'vitest';
import { formatChanging } from '../../src/formats/changing.ts';
import { formatWithUnit } from '../../src/formats/quantity.ts';

const speeds = (values, landmarks) =>
  values.map((value) => formatChanging(value, 'speed', {}, landmarks));

test('a velocity that runs from 4 to −2 keeps one decimal place, through zero too', () => {
  expect(speeds([4, 3.871, 9.07e-6, -0.004, -2], [4, -2])).toEqual([
    '4.0',
    '3.9',
    '0.0',
    '0.0',
    '−2.0',
  ]);
});

test('it keeps the places that its last value needs', () => {
  expect(speeds([3, 1 / 3, 11 / 3], [3, 11 / 3])).toEqual([
    '3.00',
    '0.33',
    '3.67',
  ]);
  expect(speeds([0, 0.004, 8 / 1001], [0, 8 / 1001])).toEqual([
    '0.00000',
    '0.00400',
    '0.00799',
  ]);
});

test('a tiny one keeps one power of ten', () => {
  expect(speeds([4e-7, 8.25e-6], [0, 8.25e-6]).join(' and ')).toBe(
    '0.40\u00a0×\u00a010⁻⁶ and 8.25\u00a0×\u00a010⁻⁶',
  );
});

test('two energies on either side of 100,000 J are written alike', () => {
  expect([62500, 131250].map((k) => formatWithUnit(k, 'energy'))).toEqual([
    '62500\u00a0J',
    '131250\u00a0J',
  ]);
});
