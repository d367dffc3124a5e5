// @vitest-environment node
import { expect, test } from 'vitest';
import { parseMeasure, type Measure } from '../../src/formats/units.ts';

test.each<[string, Measure, number]>([
  ['2', 'mass', 2],
  ['2 kg', 'mass', 2],
  ['2KG', 'mass', 2],
  ['150 g', 'mass', 0.15],
  ['1,5 t', 'mass', 1500],
  ['1 u', 'mass', 1.66053906892e-27],
  ['10 lb', 'mass', 4.5359237],
  ['3/2 kg', 'mass', 1.5],
  ['2 tonnes', 'mass', 2000],
  ['1 amu', 'mass', 1.66053906892e-27],
  ['40 m s⁻¹', 'speed', 40],
  ['40ms-1', 'speed', 40],
  ['36 km h^-1', 'speed', 10],
  ['36 kph', 'speed', 10],
  ['4 m/sec', 'speed', 4],
  ['3×10² g', 'mass', 0.3],
  ['\u200e150 g\u200e', 'mass', 0.15],
  ['2 m', 'length', 2],
  ['57 cm', 'length', 0.57],
  ['−3 m/s', 'speed', -3],
  ['0 m/s', 'speed', 0],
  ['35 cm/s', 'speed', 0.35],
  ['36 km/h', 'speed', 10],
  ['36 km / h', 'speed', 10],
  ['60 km/h', 'speed', 16.6666666666667],
  ['11.2 km/s', 'speed', 11200],
  ['100 mph', 'speed', 44.704],
  ['30°', 'angle', 30],
  ['30 deg', 'angle', 30],
  ['-45 degrees', 'angle', -45],
  ['50%', 'percent', 50],
  ['3e8', 'plain', 3e8],
])('“%s” in a %s field means %d', (text, measure, value) => {
  expect(parseMeasure(text, measure)).toBe(value);
});

test.each<[string, Measure, string]>([
  ['2 m/s', 'mass', '“m/s” is not a unit for this: use kg, g, t, u, lb.'],
  ['2 kg', 'speed', 'use m/s, cm/s, km/h, km/s, mph.'],
  ['2 m s', 'speed', '“m s” is not a unit'],
  ['1 rad', 'angle', 'use °, deg.'],
  ['2 kg', 'plain', 'type a plain number'],
  ['2 constructor', 'mass', 'is not a unit'],
  ['kg', 'mass', 'is not a number'],
  ['', 'mass', 'empty'],
  ['1,200 g', 'mass', 'could mean 1200 or 1.2'],
  ['1e308 t', 'mass', '“1e308 t” is too large'],
  ['1e-300 u', 'mass', '“1e-300 u” is too small'],
  ['1e-320', 'speed', 'too small'],
])('“%s” in a %s field is refused: %s', (text, measure, cause) => {
  expect(() => parseMeasure(text, measure)).toThrow(cause);
});
