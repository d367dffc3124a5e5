import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EXTRAS } from '../../../src/tools/solve/sheet/extras.ts';
import { KEYS } from '../../../src/tools/solve/sheet/readLink.ts';
import { readSheet } from '../../../src/tools/solve/sheet/readSheet.ts';
import {
  BODY_CHOICES,
  EVENTS,
  FORMS,
  type Sheet,
} from '../../../src/tools/solve/sheet/sheet.ts';
import {
  readSolveInput,
  solveQuery,
} from '../../../src/tools/solve/solveAddress.ts';
import { solved } from './solved.ts';

const sheetOf = (query: string): Sheet =>
  readSolveInput({ query: new URLSearchParams(query) }).sheet;

const keyOf = (options: object) => fc.constantFrom(...Object.keys(options));
const anySheet = fc.record({
  form: keyOf(FORMS),
  cast: keyOf(BODY_CHOICES),
  event: keyOf(EVENTS),
  extras: fc.subarray(
    EXTRAS.map(({ id }) => id),
    { maxLength: 3 },
  ),
  texts: fc.record(
    Object.fromEntries(
      KEYS.map((key) => [
        key,
        fc.constantFrom('', '', '0', '2', '3e+1', '1 + 4', '7 ± 1', 'what?'),
      ]),
    ),
  ),
}) as fc.Arbitrary<Sheet>;

test('any sheet’s link opens, and gives the same values', () => {
  fc.assert(
    fc.property(anySheet, (sheet) => {
      const [typed, linked] = [sheet, sheetOf(solveQuery({ sheet }))].map(
        readSheet,
      );
      expect(linked!.faults.size).toBe(0);
      expect(linked!.situation.given).toEqual(typed!.situation.given);
    }),
    { numRuns: 150 },
  );
});

test.each([
  'ma=2&mb=3&va=4&vb=-1',
  'ma=80&mb=?&va2=-0.5&vb2=10',
  'ma=1&mb=1&va=6&da2=30',
  'ma=1&mb=2&va=3&e=?',
  'ma=1&mb=2&va=-3%20west',
  'alone&ma=0.057&va2=58&t=5%20ms',
  'ma=0.145&mb=inf&va=40&vb=-30&e=0.5',
])('%s is written as it was read', (query) => {
  expect(solveQuery({ sheet: sheetOf(query) })).toBe(query);
});

test.each([
  // Each is 1 kg at (3, 4) m/s, sticking to 1 kg at rest.
  'ma=1&mb=1&vax=3&vay=4&stick',
  'MA=1&mb=1&vax=3&vay=4&vb=0&db=20&stick=1&e=0&utm_source=x',
  'ma=1&mb=1&va=5&da=53.130102354&vbx=0&stick',
])('the released link %s keeps its answer', (query) => {
  const { values } = solved(query).answers[0];
  expect([values['v2.x'], values['v2.y']]).toEqual([
    expect.closeTo(1.5, 8),
    expect.closeTo(2, 8),
  ]);
});

test('a released link may give components before, and only a direction after', () => {
  expect(
    solved('ma=1&mb=1&vax=6&da2=60').answers[0].values['va2.size'],
  ).toBeCloseTo(3, 9);
});
