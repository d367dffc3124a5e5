import glyphs from 'virtual:glyphs';
import { expect, test } from 'vitest';

const NUMBERS = { M: 2, L: 2, Q: 4, C: 6, Z: 0 };

test('every command of every glyph has as many numbers as SVG requires', () => {
  const broken = Object.entries(glyphs).filter(([, { path }]) =>
    [...path.matchAll(/([A-Z])([^A-Z]*)/g)].some(
      ([, command, rest]) =>
        (rest.match(/-?\d+/g) ?? []).length !== NUMBERS[command],
    ),
  );
  expect(Object.keys(glyphs)).toContain('v');
  expect(broken.map(([character]) => character)).toEqual([]);
});
