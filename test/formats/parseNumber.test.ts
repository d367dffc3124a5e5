import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseNumber } from '../../src/formats/index.ts';

const MEANINGS: [number, string[]][] = [
  [1.5, ['1.5', '1,5', ' 1.5 ', '+1.5', '3/2', '3 / 2']],
  [0.5, ['.5', '0,500', ',5', '-1/-2']],
  [-2, ['-2', '\u22122', '\u20132', '- 2']],
  [
    3e8,
    ['3e8', '3E+8', '3×10^8', '3 x 10^8', '3*10^8', '3×10⁸', '3·10⁸', '3⋅10⁸'],
  ],
  [2.5e-3, ['2,5e-3', '2.5 × 10⁻³', '2.5x10^(−3)']],
  [-100, ['-10^2', '−10²']],
  [1200, ['1 200', '1,200.0', '1.200,0', '1\u00a0200', '1\u202f200']],
  [1200000, ['1,200,000', '1.200.000', '1 200 000']],
  [1.2, ['1.200']],
  [12.5, ['１２．５']],
  [-3, ['－３']],
  [3.5, ['٣٫٥', '۳٫۵']],
  [1.67e-27, ['1.67 × 10−27']],
  [0.9099, ['9.099×10 −1']],
  [0.0025, ['2.5 x 10-3']],
  [1500, ['3×10^6/2×10^3']],
  [0, ['0', '-0', '0e999', '0/5']],
];

test.each(
  MEANINGS.flatMap(([value, texts]) =>
    texts.map((text) => [text, value] as const),
  ),
)('“%s” means %d', (text, value) => {
  expect(parseNumber(text)).toBe(value);
});

test('the invisible marks that come with a paste are ignored', () => {
  expect(parseNumber('\u202d1.5\u202c\u200b')).toBe(1.5);
});

test.each([
  ['1,200', '“1,200” could mean 1200 or 1.2'],
  ['-1,200', '“-1,200” could mean -1200 or -1.2'],
  ['1,200e3', '“1,200” could mean 1200 or 1.2'],
  ['6/1,200', '“1,200” could mean 1200 or 1.2'],
  ['1/2×10^3', 'could mean 500 or 0.0005'],
  ['3.00 × 108', 'Type × 10^8 for a power of ten'],
  ['', 'empty'],
  ['  ', 'empty'],
  ['2abc', '“abc” does not belong'],
  ['0x10', '“x” does not belong'],
  ['1e999', 'too large'],
  ['1/1e999', 'too large'],
  ['1e200/1e-200', 'too large'],
  ['1e-999', 'too small'],
  ['1e-200/1e200', 'too small'],
  ['NaN', '“NaN” is not a number'],
  ['Infinity', 'is not a number'],
  ['--2', 'is not a number'],
  ['.', 'is not a number'],
  ['2²', 'is not a number'],
  ['1/0', 'divides by zero'],
  ['1/2/3', 'more than one fraction bar'],
  ['1.2.3', 'more than one decimal mark'],
  ['1,200,5', 'more than one decimal mark'],
  ['1 1/2', 'a space that does not mark thousands'],
])('“%s” is refused: %s', (text, cause) => {
  expect(() => parseNumber(text)).toThrow(cause);
});

test('a page of digits is refused as too long', () => {
  expect(() => parseNumber('1'.repeat(5000))).toThrow('too long');
});

test('an argument that is not text is refused by name', () => {
  expect(() => parseNumber(2 as never)).toThrow('text must be a string');
});

test('any finite number reads back exactly as JavaScript prints it', () => {
  fc.assert(
    fc.property(
      fc.double({ noNaN: true, noDefaultInfinity: true }),
      (value) => {
        expect(parseNumber(String(value))).toBe(value + 0);
      },
    ),
  );
});
