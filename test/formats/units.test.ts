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
  ['80%', 'plain', 0.8],
  ['150 grams', 'mass', 0.15],
  ['0.1 mg', 'mass', 1e-7],
  ['2 Mg', 'mass', 2000],
  ['3 kilograms', 'mass', 3],
  ['１２．５ ｋｇ', 'mass', 12.5],
  ['60 kg + 10 kg', 'mass', 70],
  ['150+20 g', 'mass', 0.17],
  ['1e+3 g + 1 kg', 'mass', 2],
  ['1.67 × 10−27 kg', 'mass', 1.67e-27],
  ['5 ms', 'time', 0.005],
  ['5 μs', 'time', 5e-6],
  ['20 milliseconds', 'time', 0.02],
  ['30 mm/s', 'speed', 0.03],
  ['12 ft/s', 'speed', 3.6576],
  ['3 metres per second', 'speed', 3],
  ['100 miles per hour', 'speed', 44.704],
  ['36 km/h east', 'speed', 10],
  ['2 m/s to the left', 'speed', -2],
  ['9.81 m s^-2', 'acceleration', 9.81],
  ['5 MeV', 'energy', 8.01088317e-13],
  ['2 eV', 'energy', 3.204353268e-19],
  ['2 kN', 'force', 2000],
  ['3 kg m s^-1', 'momentum', 3],
  ['3 kg·m·s⁻¹', 'momentum', 3],
  ['3 kgm/s', 'momentum', 3],
  ['3 N s', 'momentum', 3],
  ['3 Ns', 'momentum', 3],
  ['0.5 rad', 'angle', 28.6478897565412],
  ['east', 'angle', 0],
  ['left', 'angle', 180],
  ['downwards', 'angle', -90],
  ['north-west', 'angle', 135],
  ['30° N of E', 'angle', 30],
  ['20 degrees west of south', 'angle', -110],
  ['N 30° E', 'angle', 60],
  ['35° below horizontal', 'angle', -35],
  ['10° above the negative x axis', 'angle', 170],
])('“%s” in a %s field means %d', (text, measure, value) => {
  expect(parseMeasure(text, measure)).toBe(value);
});

test.each<[string, Measure, string]>([
  ['2 m/s', 'mass', '“m/s” is not a unit for this: use kg, g, mg,'],
  ['2 kg', 'speed', 'use m/s, cm/s,'],
  ['2 m s', 'speed', '“m s” is not a unit'],
  ['1 m', 'angle', 'use °, deg, rad.'],
  ['30° north of south', 'angle', 'is not a direction'],
  ['2 m/s north', 'speed', 'is not along the x axis'],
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

test('north is positive in a field for a y component', () => {
  expect(parseMeasure('2 m/s south', 'speed', 'y')).toBe(-2);
});

test('text that is too long is refused before its unit is looked at', () => {
  expect(() => parseMeasure(`1 ${'k'.repeat(5000)}`, 'mass')).toThrow(
    'too long',
  );
});
