import { expect, test } from 'vitest';
import { kindNamed, KINDS } from '../../../src/content/problems/kinds.ts';
import { readSetCode, setCode } from '../../../src/tools/practice/setCode.ts';

const SET = {
  seed: 570576,
  count: 5,
  versions: 30,
  kinds: ['recoil', 'momentum', 'bumper'].map(kindNamed),
  distinct: true,
};

test.each([SET, { ...SET, distinct: false }, { ...SET, kinds: KINDS }])(
  'a set’s code gives that set, however it is copied',
  (set) => {
    const code = setCode(set);
    for (const text of [
      code,
      ` Set ${code}, version 12`,
      code.toLowerCase().replaceAll('-', ' '),
    ])
      expect(readSetCode(text)).toEqual(set);
  },
);

test('a printed code keeps its letters', () => {
  expect(setCode(SET)).toMatch(/^570576-5-30-PAKZ[A-Y]$/);
});

test.each([
  '',
  '0',
  'hello',
  setCode(SET).replace('576', '567'),
  setCode(SET).slice(0, -2),
  setCode({ ...SET, versions: 900 }),
])('“%s” is refused', (text) => {
  expect(() => readSetCode(text)).toThrow('not the code of a set');
});

test('the number on a sheet of the first release is its seed', () => {
  expect(readSetCode('Set 7')).toEqual({ seed: 7, distinct: false });
});
