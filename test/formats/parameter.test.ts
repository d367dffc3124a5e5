import { expect, test } from 'vitest';
import {
  numberOf,
  readParameter,
  snapped,
  withValues,
} from '../../src/formats/parameter.ts';
import { formatInput } from '../../src/formats/quantity.ts';
import { DEFAULTS, PARAMETERS } from '../simulations/all.ts';

test.each([
  ['massA', '1 g', 0.001],
  ['massA', '1 t', 1000],
  ['vAx', '-180 km/h', -50],
  ['angle', '30°', 30],
  ['ratio', '0', 0],
  ['ratio', '1/4', 0.25],
  ['ratio', '∞', Infinity],
  ['ratio', 'Inf', Infinity],
])('%s takes “%s” as %d', (name, text, value) => {
  expect(readParameter(PARAMETERS[name], text)).toBe(value);
});

test.each([
  ['massA', '0', /from 0\.001\skg to 50000\skg/],
  ['massB', '60 t', /from 0\.001\skg to 50000\skg/],
  ['vAx', '50.1', /from −50\sm\/s to 50\sm\/s/],
  ['angle', '-400', /from −360° to 360°/],
  ['ratio', '-1', /from 10⁻⁹ to 10⁹/],
  ['ratio', '1e10', /from 10⁻⁹ to 10⁹/],
])('%s refuses “%s” and gives its range', (name, text, range) => {
  expect(() => readParameter(PARAMETERS[name], text)).toThrow(range);
});

test('a mass cannot be typed as infinite', () => {
  expect(() => readParameter(PARAMETERS.massA, 'inf')).toThrow('not a number');
});

test.each([
  ['massA', 0.001],
  ['vBx', -12.345],
  ['vAy', 2e-6],
  ['angle', -30],
  ['turn', 50],
  ['ratio', 1e-9],
  ['ratio', Infinity],
])('a %s field that shows %d reads its own text back', (name, value) => {
  expect(
    readParameter(
      PARAMETERS[name],
      formatInput(value, PARAMETERS[name].measure),
    ),
  ).toBe(value);
});

test('a drag sets exactly the number that is shown', () => {
  expect(snapped(PARAMETERS.vAx, 0.2871)).toBe(0.3);
  expect(formatInput(0.3, 'speed')).toBe('0.3\u00a0m/s');
});

test('a drag stops at the end of the range', () => {
  expect(snapped(PARAMETERS.vAx, -80)).toBe(-50);
});

test('a mass ratio sets the mass of B from that of A', () => {
  const next = withValues(PARAMETERS, DEFAULTS, { massA: 2, ratio: 3 });
  expect([next.massB, numberOf(PARAMETERS, next, 'ratio')]).toEqual([6, 3]);
});

test('numbers that change nothing give back the same setup', () => {
  expect(withValues(PARAMETERS, DEFAULTS, { massA: DEFAULTS.massA })).toBe(
    DEFAULTS,
  );
});

test('a switch is a boolean, which a lesson or a link may write as 1 or 0', () => {
  const next = withValues(PARAMETERS, DEFAULTS, {
    separation: 0,
    exactContact: 1,
  });
  expect([next.separation, next.exactContact]).toEqual([false, true]);
  expect(numberOf(PARAMETERS, next, 'exactContact')).toBe(1);
  expect(() => readParameter(PARAMETERS.separation, '2')).toThrow(
    'Use 1 for on, or 0 for off.',
  );
});
