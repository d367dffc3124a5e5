import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isSwitch } from '../../src/formats/parameter.ts';
import {
  readLinkNumbers,
  writeLinkNumbers,
} from '../../src/formats/parameterLink.ts';
import { PARAMETERS } from '../simulations/all.ts';

function read(query: string, names = Object.keys(PARAMETERS)) {
  const offered = Object.fromEntries(
    names.map((name) => [name, PARAMETERS[name]]),
  );
  return readLinkNumbers(new URLSearchParams(query), offered);
}

test('a link spells its numbers plainly, so that it can be edited by hand', () => {
  expect(
    writeLinkNumbers(PARAMETERS, { massA: 2, vBx: -1.5, ratio: Infinity }),
  ).toEqual(['ma=2', 'vbx=-1.5', 'r=inf']);
});

test('a number that is not set stays out of the link', () => {
  expect(writeLinkNumbers(PARAMETERS, { massA: undefined, massB: 3 })).toEqual([
    'mb=3',
  ]);
});

test('every number in range comes back from a link exactly', () => {
  const anyNumbers = fc.record(
    Object.fromEntries(
      Object.keys(PARAMETERS).map((name) => {
        if (isSwitch(PARAMETERS[name])) return [name, fc.constantFrom(0, 1)];
        const { min, max, whole } = PARAMETERS[name];
        if (whole) return [name, fc.integer({ min, max })];
        const value =
          name === 'ratio'
            ? fc.oneof(
                fc.constantFrom(0, Infinity),
                fc.double({ min: 1e-9, max: 1e9, noNaN: true }),
              )
            : fc
                .double({ min, max, noNaN: true })
                .map((any) => (Math.abs(any) < 1e-100 ? 0 : any));
        return [name, value];
      }),
    ),
  );
  fc.assert(
    fc.property(anyNumbers, (numbers) => {
      expect(read(writeLinkNumbers(PARAMETERS, numbers).join('&'))).toEqual({
        numbers,
      });
    }),
  );
});

test.each([
  ['ma=1,5', 1.5],
  ['ma=3/2', 1.5],
  ['ma=150g', 0.15],
  ['ma=150%20g', 0.15],
  ['ma=+2', 2],
  ['ma=3e+2', 300],
])('a link edited to %s gives %d kg', (query, massA) => {
  expect(read(query)).toEqual({ numbers: { massA } });
});

test('keys that the step does not offer are ignored', () => {
  expect(
    read('ma=2&mb=junk&present&utm_source=mail', ['massA', 'vAx']),
  ).toEqual({ numbers: { massA: 2 } });
});

test.each([
  ['ma=2&mb=', /^Mass of B \(mb\): .*empty/],
  ['ma=2&mb', /^Mass of B \(mb\): .*empty/],
  ['ma=2&vax=-', /^Velocity of A \(vax\): .*not a number/],
  ['ma=2&mb=3)', /^Mass of B \(mb\): .*not a number/],
  ['ma=2&mb=%E2%8', /^Mass of B \(mb\): .*not a number/],
  ['ma=2&mb=-3', /^Mass of B \(mb\): .*from 0\.001\skg to 50000\skg/],
  ['ma=2&amp;mb=3', /^Mass of B \(mb\): .*garbled/],
  ['ma%3D2%26mb%3D3', /^Mass of A \(ma\): .*garbled/],
])(
  'the mangled link %s names its problem and sets no number',
  (query, problem) => {
    expect(read(query)).toEqual({
      numbers: {},
      problem: expect.stringMatching(problem),
    });
  },
);
