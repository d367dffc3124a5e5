import { expect, test } from 'vitest';
import { layOutSymbol } from '../../../src/components/math/layOutSymbol.ts';

// Widths are those of Computer Modern, in thousandths of an em: v is 485 and A is 750.

test('a subscript is seven tenths of the size, and drops below the baseline', () => {
  const { pieces, width } = layOutSymbol('v_{A}');
  expect(pieces).toMatchObject([
    { x: 0, y: 0, scale: 1 },
    { x: 485, y: 150, scale: 0.7 },
  ]);
  expect(width).toBe(485 + 0.7 * 750 + 50);
});

test('a prime stands over a subscript, and pushes it down', () => {
  const {
    pieces: [, subscript, prime],
    width,
  } = layOutSymbol("v_{A}'");
  expect(prime.y).toBeLessThan(0);
  expect(subscript.y).toBeGreaterThan(150);
  expect(width).toBe(layOutSymbol('v_{A}').width);
});

test('an accent takes no width, and rises over a tall letter', () => {
  expect(layOutSymbol('\\vec v').width).toBe(485);
  expect(layOutSymbol('\\vec v').pieces[1].y).toBe(0);
  expect(layOutSymbol('\\vec d').pieces[1].y).toBeLessThan(-200);
});

test('a character with no outline says where to add one', () => {
  expect(() => layOutSymbol('Q')).toThrow('Add “Q” to tooling/glyphs.ts');
});

test('braces round a letter change nothing, even under an accent', () => {
  expect(layOutSymbol('{v}_A')).toEqual(layOutSymbol('v_A'));
  expect(layOutSymbol('\\vec{v}_A')).toEqual(layOutSymbol('\\vec v_A'));
});

test('text is upright: its c is 444 wide, and its m is 833', () => {
  expect(layOutSymbol('v_{\\text{cm}}=').width).toBeCloseTo(
    485 + 0.7 * (444 + 833) + 50 + 278 + 778,
  );
});

test('a prime may come before or after the subscript', () => {
  expect(layOutSymbol("v'_A")).toEqual(layOutSymbol("v_A'"));
});

test('a minus sign between two terms has a space on each side, but a sign has none', () => {
  expect(layOutSymbol('v-v').width).toBe(485 + 222 + 778 + 222 + 485);
  expect(layOutSymbol('v\\to-v').width).toBe(
    485 + 278 + 1000 + 278 + 778 + 485,
  );
});
