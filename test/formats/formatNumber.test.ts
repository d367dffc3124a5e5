import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  bracketed,
  formatNumber,
  numberToTex,
  snap,
} from '../../src/formats/formatNumber.ts';
import { parseNumber } from '../../src/formats/index.ts';

const TIMES = '\u00a0×\u00a0';

test.each([
  [2, '2.0'],
  [-3.6, '\u22123.6'],
  [2 / 3, '0.667'],
  [9.996, '10.0'],
  [100, '100'],
  [12345, '12345'],
  [0.0748, '0.0748'],
  [0.001998, '0.002'],
  [-0.00123, '−0.00123'],
  [0.000123, `1.23${TIMES}10⁻⁴`],
  [-8e-6, `−8.0${TIMES}10⁻⁶`],
  [123456, `1.23${TIMES}10⁵`],
  [5.972e24, `5.97${TIMES}10²⁴`],
  [Number.MAX_VALUE, `1.8${TIMES}10³⁰⁸`],
  [Infinity, '∞'],
  [-Infinity, '−∞'],
])('%d is shown as %s', (value, shown) => {
  expect(formatNumber(value)).toBe(shown);
});

test('a small value keeps as many figures as are asked for', () => {
  expect(formatNumber(0.001998, { figures: 4 })).toBe('0.001998');
});

test('trailing zeros are kept only to the decimals asked for', () => {
  expect(formatNumber(2, { decimals: 0 })).toBe('2');
  expect(formatNumber(0.5, { decimals: 2 })).toBe('0.50');
  expect(formatNumber(1e9, { decimals: 0 })).toBe('10⁹');
});

test('zero has no sign', () => {
  expect(formatNumber(-0)).toBe('0');
});

test('rounding dust is zero', () => {
  expect(formatNumber(0.3 - 0.1 - 0.2, { scale: 0.3 })).toBe('0');
});

test('a tiny value in a tiny scene is not dust', () => {
  expect(formatNumber(3e-27, { scale: 1e-26 })).toBe(`3.0${TIMES}10⁻²⁷`);
});

test('an infinite scale does not turn everything to dust', () => {
  expect(formatNumber(2, { scale: Infinity })).toBe('2.0');
});

test.each([
  [1.7 ** 2 / 2, '1.45'],
  [1.005, '1.01'],
  [-2.675, '−2.68'],
  [1.4449999, '1.44'],
])('%d rounds to %s, as on a calculator', (value, shown) => {
  expect(formatNumber(value)).toBe(shown);
});

test('NaN is never shown', () => {
  expect(() => formatNumber(NaN)).toThrow('NaN');
});

test('a shown number reads back to three figures', () => {
  fc.assert(
    fc.property(
      fc.double({ min: 1e-30, max: 1e30, noNaN: true }),
      fc.constantFrom(1, -1),
      (size, sign) => {
        const read = parseNumber(formatNumber(sign * size));
        expect(Math.abs(read / (sign * size) - 1)).toBeLessThanOrEqual(0.005);
      },
    ),
  );
});

test.each([
  ['−3.6', '-3.6'],
  [`−8.0${TIMES}10⁻¹⁶`, '-8.0{\\times}10^{-16}'],
  ['∞', '\\infty'],
])('%s is typeset as %s', (shown, tex) => {
  expect(numberToTex(shown)).toBe(tex);
});

test.each([
  ['3.6', '3.6'],
  ['−3.6', '(−3.6)'],
  ['10⁹', '(10⁹)'],
])('%s goes into a formula as %s', (shown, placed) => {
  expect(bracketed(shown)).toBe(placed);
});

test.each([
  [0.31, 0.1, 0.3],
  [-1.27, 0.1, -1.3],
  [1.13, 0.05, 1.15],
  [-0.04, 0.1, 0],
])('%d snaps on a grid of %d to exactly %d', (value, step, snapped) => {
  expect(snap(value, step)).toBe(snapped);
});
