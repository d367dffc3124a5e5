import { expect, test } from 'vitest';
import { changeForm } from '../../../src/tools/solve/sheet/changeForm.ts';
import { readSheet } from '../../../src/tools/solve/sheet/readSheet.ts';
import { solutionOf } from '../../../src/tools/solve/solution.ts';
import { readSolveInput } from '../../../src/tools/solve/solveAddress.ts';

const sheetOf = (query: string) =>
  readSolveInput({ query: new URLSearchParams(query) }).sheet;

test.each([
  ['ma=1&mb=3&va=2&da=west', 'line', { va: '-2' }],
  ['ma=1&mb=3&va=-2&da=180', 'line', { va: '2' }],
  ['ma=1&mb=3&va=0.4 ± 0.1 km/h&da=-180', 'line', { va: '-0.4 ± 0.1 km/h' }],
  ['ma=1&mb=3&va=2u&vb=u&db=180', 'line', { va: '2u', vb: '-u' }],
  [
    'ma=1&mb=3&va=2&da=north&vb=5&db=south',
    'line',
    { va: '2 north', vb: '5 south' },
  ],
  ['ma=1&mb=3&vay=-7', 'line', { va: '7 down' }],
  ['ma=1&mb=3&vax=-7 mph', 'line', { va: '-7 mph' }],
  ['ma=1&mb=3&pa=6&da=180', 'line', { pa: '-6' }],
  [
    'ma=1&mb=3&va=4&vb=-1.50',
    'polar',
    { va: '4', da: '0', vb: '1.50', db: '180' },
  ],
  ['ma=1&mb=3&va=4&vb=2 west', 'components', { vbx: '-2', vby: '0' }],
  ['ma=1&mb=3&va=4&vb=2 north', 'components', { vax: '0', vay: '4', vby: '2' }],
  ['ma=1&mb=inf&va=6&h2=0.9', 'polar', { va: '6', da: '-90' }],
  ['alone&ma=2&va=5&f=-3&t=2', 'polar', { f: '3 left' }],
  ['ma=1&mb=3&vax=3u&vay=-4u', 'polar', { va: '5u', da: '-53.1301' }],
])('%s in the form “%s” has %o', (query, form, texts) => {
  expect(changeForm(sheetOf(query), form)).toMatchObject({ form, texts });
});

test.each([
  ['ma=1&mb=2&va=3&vb=4&db=90&stick', 'line', 'off-line', 'Speed of B'],
  ['ma=1&mb=2&va=3&da2=30', 'line', 'off-line', 'Direction of A after'],
  ['ma=1&mb=2&va=3&n=30', 'line', 'off-line', 'Direction of the normal'],
  ['ma=1&mb=2&va=3&da2=30', 'components', 'no-speed', 'Direction of A after'],
  [
    'ma=1&mb=1&va=5&va2=4&da2=?&e=1',
    'components',
    'no-direction',
    'Speed of A after',
  ],
  [
    'ma=1&mb=1&va=5&va2=4&da2=?&e=1',
    'line',
    'no-direction',
    'Speed of A after',
  ],
  [
    'ma=1&mb=1&vax=5&vax2=2&vay2=?',
    'polar',
    'one-component',
    'x velocity of A after',
  ],
  ['ma=1&mb=1&va=5 ± 0.1&da=30', 'components', 'uncertain', 'Speed of A'],
  ['ma=1&mb=1&va=-5 west', 'components', 'unreadable', 'Velocity of A'],
  ['ma=1&mb=1&ka=8&vb=-1&stick', 'polar', 'either-way', 'Velocity of A'],
  ['alone&ma=2&va=5&va2=0&d=3', 'polar', 'no-place', 'A stopping distance'],
])('%s has no form “%s”: %s, for “%s”', (query, form, obstacle, label) => {
  expect(changeForm(sheetOf(query), form)).toEqual({ obstacle, label });
});

test.each([
  'ma=2&mb=3&va=4&vb=-1.5',
  'ma=2&mb=3&va=-4&vb=1.5&stick',
  'ma=2&mb=3&va=?&vb=7&stick&va2=-2',
  'ma=10 g&mb=2&va=?&vb=0&stick&va2=-2',
  'ma=2&mb=3&va=4 down&vb=1 up&e=0.5',
  'alone&ma=2&va=5&va2=0&f=4',
  'alone&ma=2&ha=5&va2=3&t=0.1',
  'ma=2&mb=3&burst&va=1&va2=-5',
])('%s has the same energies in every form, in either order', (query) => {
  const energiesIn = (sheet) => {
    const { values } = solutionOf(readSheet(sheet), {
      sheet,
      figures: 3,
      unit: 'm/s',
    }).answers[0];
    return [values.K, values.K2, values.t ?? 0];
  };
  const first = sheetOf(query);
  const wanted = energiesIn(first).map((value) => expect.closeTo(value, 6));
  for (const forms of [
    ['polar', 'components', 'line'],
    ['components', 'polar', 'line'],
  ]) {
    let sheet = first;
    for (const form of forms) {
      sheet = changeForm(sheet, form);
      expect(sheet, forms.join()).toMatchObject({ form });
      expect(energiesIn(sheet), form).toEqual(wanted);
    }
  }
});

test('components are converted, and the typed speed and direction come back', () => {
  const polar = sheetOf('ma=1&mb=1&va=36 km/h&da=30° N of E');
  const components = changeForm(polar, 'components');
  expect(components.texts).toMatchObject({ vax: '8.66025', vay: '5' });
  expect(changeForm(components, 'polar').texts).toMatchObject({
    va: '36 km/h',
    da: '30° N of E',
  });
  const edited = { ...components, texts: { ...components.texts, vax: '0' } };
  expect(changeForm(edited, 'polar').texts).toMatchObject({
    va: '5',
    da: '90',
  });
});

test('north does not become up by way of components', () => {
  const components = changeForm(
    sheetOf('ma=1&mb=3&va=4 north&vb=2 south'),
    'components',
  );
  expect(changeForm(components, 'line').texts).toMatchObject({
    va: '4 north',
    vb: '2 south',
  });
});
