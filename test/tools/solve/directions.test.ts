import { describe, expect, test } from 'vitest';
import { momentsOf } from '../../../src/tools/solve/sketch/moments.ts';
import { stagesOf } from '../../../src/tools/solve/sketch/stageMarks.ts';
import { workingOf } from '../../../src/tools/solve/solution.ts';
import { recalculate } from './recalculate.ts';
import { said, solved } from './solved.ts';

test.each<[string, string, number[]]>([
  // They slide off at ±√(2 × 0.7 × 9.8 × 2) = ±5.238 m/s, and A's velocity is 30 ± 15.71.
  ['ma=1000&mb=2000&va=?&vb=-15&stick&slide=2&mu=0.7', 'va.x', [45.71, 14.29]],
  // B leaves at −6.339 m/s, and A at −15.85.
  ['ma=0.49&mb=6.2&va=3.9&vb=-7.9&e=?&hb2=2.05', 'e', [0.806]],
  // The velocity grows by 10 m/s, and its mean is ±8.
  ['alone&ma=2&va=?&va2=?&f=10&t=2&d=16', 'va.x', [3, -13]],
  // 0.15 × (4.2 + 6) / 0.01.
  ['ma=150g&mb=inf&va=6&t=10ms&h2=0.9', 'f', [153]],
  ['ma=1&mb=inf&va=6&e=0.5&h2=?&g=10', 'va2.x', [3]],
  ['ma=1&mb=inf&va=?&e=0.5&h2=0.45&g=10', 'va.x', [-6]],
  // A falls at 10 m/s onto B, which is rising: (−10 + 3 × 2) / 4.
  ['ma=1&mb=3&ha=5&g=10&vb=2 m/s up&stick', 'v2.x', [-1]],
  // The stage of 200 kg leaves forwards or backwards.
  ['ma=800&mb=200&burst&va=2000&separation=500', 'va2.x', [1900, 2100]],
  // 20000² + (15m)² = 12²(1000 + m)² has one root, and with 12.5 it has two.
  ['ma=1000&mb=?&va=20&da=0&vb=15&db=90&stick&va2=12.0&da2=?', 'mb', [1777.8]],
  [
    'ma=1000&mb=?&va=20&da=0&vb=15&db=90&stick&va2=12.5&da2=?',
    'mb',
    [3545.5, 1000],
  ],
  ['ma=1000&mb=?&va=20&da=0&vb=15&db=90&stick&va2=11.98&da2=?', 'mb', [1761.1]],
  [
    'ma=1000&mb=?&burst&va=12.5&da=?&va2=20&da2=0&vb2=15&db2=90',
    'mb',
    [1000, 3545.5],
  ],
  ['ma=?&mb=?&va=3&da=0&vb=4&db=90&stick&va2=2.5&da2=53.13', 'mb', [1]],
  ['ma=?&mb=?&va=4&va2=-2&e=1', 'mb', [3]],
  ['alone&ma=1300&va=14&va2=?&t=?&f=-8500&d=15', 'va2.x', [0]],
  ['alone&ma=1300&va=-14&va2=?&t=?&f=8500&d=15', 'va2.x', [0]],
  // √(196 − 2 × 8500 × 10 / 1300).
  ['alone&ma=1300&va=14&va2=?&t=?&f=-8500&d=10', 'va2.x', [8.077]],
  // The limit is 19.47°, where A leaves at 3/4 × 4 × cos 19.5°.
  ['ma=3&mb=1&va=4&da2=19.5', 'va2.size', [2.828]],
  // 860 / 9.8 = 87.76 kg, or 86 kg where g is 10.
  ['ma=860 N&mb=12.24&va=10&stick', 'v2.x', [8.776]],
  ['ma=0.86 kN&mb=14&va=10&stick&g=10', 'v2.x', [8.6]],
  [
    'ma=100 g - 72 g&mb=72-g&va=36 km/h going west&vb=at rest&stick',
    'v2.x',
    [-2.8],
  ],
])('%s has %s = %j', (query, name, wanted) => {
  const solution = solved(query);
  expect(solution.obstacle).toBeUndefined();
  const found = solution.answers.map(({ values }) => values[name]);
  expect(found).toHaveLength(wanted.length);
  for (const [index, value] of wanted.entries())
    expect(Math.abs(found[index] - value)).toBeLessThanOrEqual(
      1e-3 * Math.abs(value),
    );
  expect(recalculate(solution, query)).toBeGreaterThan(0);
});

describe.each<[string, [string, string, string?][]]>([
  [
    'what cannot happen is rejected with its reason',
    [
      [
        'ma=0.49&mb=6.2&va=3.9&vb=-7.9&e=?&hb2=2.05',
        'We rule out 6.34 m/s for “Velocity of B after”. The collision would add kinetic energy',
      ],
      [
        'ma=1&mb=3&va=4&h2=0.2&g=10',
        'We rule out 2.00 m/s for “Velocity of A after”. One body would pass through',
      ],
      [
        'ma=2&mb=?&va=4&stick&h2=0.2&g=10',
        'We rule out −2.00 m/s for “Velocity together after”. A mass,',
      ],
      [
        'ma=1&mb=inf&va=6 up&e=0.5&h2=?',
        'a body that rises must leave moving upwards',
      ],
      [
        'alone&ma=1&va=10 up&ha=5&g=10&va2=0',
        'a body that has fallen arrives moving downwards',
      ],
      ['alone&ma=1300&va=14&va2=?&t=?&f=-8500&d=20', 'cannot all be right'],
      [
        'ma=1000&mb=?&va=20&da=0&vb=15&db=90&stick&va2=11.0&da2=?',
        'cannot all be right',
      ],
      [
        'ma=10g&mb=1&va=?&stick&l=1&swing=400',
        'already reaches the top of the circle',
      ],
      ['ma=10g&mb=1&va=?&stick&l=1&swing=121', 'the string goes slack'],
      // They leave at 5.5 m/s and at 7.5 m/s. The limits are √(2gL) = 4.43 and √(5gL) = 7.
      [
        'ma=10g&mb=990g&va=550&stick&l=1',
        'the string goes slack',
        'Angle of the swing',
      ],
      [
        'ma=10g&mb=990g&va=750&stick&l=1',
        'over the top with its string taut',
        'not enough',
      ],
    ],
  ],
  [
    'an assumption that changes the answer is stated',
    [
      ['ma=1&mb=2&va=3&da=20&e=0.5', 'we take the collision to be head-on'],
      ['ma=1&mb=2&va=3&n=20&e=0.5', 'A leaves at', 'head-on'],
      ['ma=10 g&mb=2&va=?&stick&h2=0.2', 'we take A to be on the left'],
      ['ma=10 g&mb=2&va=?&vb=1&stick&h2=0.2&g=9.81', 'A arrives at', 'We take'],
      [
        'ma=150g&mb=inf&va=6&t=10ms&h2=0.9',
        '“Velocity of A” must be downwards here',
      ],
      [
        'alone&ma=150g&va=6&t=10ms&h2=0.9',
        'we take the positive direction: upwards',
      ],
      ['ma=860 N&mb=12&va=10&stick', 'We take $g$ as 9.8 m/s²'],
      [
        'ma=?&mb=?&va=3&da=0&vb=4&db=90&stick&va2=2.5&da2=53.13',
        'The masses are equal',
      ],
      ['alone&ma=1300&va=14&va2=?&t=?&f=-8500&d=15', 'A stops, to within'],
    ],
  ],
  [
    'a sign that may be missing is offered, and one that was given is never changed',
    [
      [
        'ma=0.145&mb=inf&va=28&va2=22',
        'If A rebounds, “Velocity of A after” needs the opposite sign. <Use −22>',
      ],
      ['ma=0.145&mb=inf&va=28 west&va2=22 m/s west', '<Use 22 m/s east>'],
      [
        'ma=2&mb=4&va=5&vb=2&va2=-1',
        'An ordinary collision is possible with the opposite sign for “Velocity of B”. <Use −2>',
      ],
      ['ma=55&mb=?&burst&va2=1.8&vb2=1.2', '<Use −1.2>'],
      ['ma=0.145&mb=inf&va=28&va2=-22', 'e = 0.786', 'Use'],
      [
        'alone&ma=15000&va=5.4&va2=0&f=1500 N forwards',
        'cannot all be right',
        'taken as negative',
      ],
    ],
  ],
  [
    'a remark on measured data uses its uncertainty',
    [
      [
        'ma=0.500&mb=0.500&va=0.400&va2=0.191&vb2=0.209',
        'they differ by more than the uncertainty',
        'the same to within',
      ],
      [
        'ma=0.500&mb=0.500&va=0.400&va2=0.191±0.02&vb2=0.209±0.02',
        'the same to within the errors',
      ],
      [
        'ma=0.50&mb=0.50&va=0.4&va2=0.202&vb2=0.20',
        'the same to within the errors',
      ],
      // 3.9% of the energy is lost, and the data has three figures.
      [
        'ma=0.500&mb=0.500&va=0.400&va2=0.008&vb2=0.392',
        '[inelastic]',
        'almost exactly elastic',
      ],
      // The gain is 0.0017 J, of which the velocity before alone leaves 0.008 J in doubt.
      [
        'ma=1&mb=1&va=0.40±0.02&va2=0.05&vb2=0.401',
        'Kinetic energy gained',
        'there is an error',
      ],
    ],
  ],
  [
    'an answer uses compass words if the problem did',
    [
      [
        'ma=1&mb=1&va=6 m/s west&vb=8 m/s south&stick',
        '5.00 m/s, 53.1° south of west',
      ],
      [
        'ma=1&mb=1&va=6&da=east&vb=8&db=S&stick',
        '5.00 m/s, 53.1° south of east',
      ],
      ['ma=1&mb=1&va=6&da=N 30° W&stick', '3.00 m/s, 60.0° north of west'],
      ['ma=1&mb=1&va=6&da=north&stick', '3.00 m/s, north'],
      [
        'ma=2&mb=1&va=3&da=north&da2=east',
        'between 60.0° north of east and 60.0° north of west',
      ],
      [
        'ma=1&mb=1&va=6&da=30° above the horizontal&stick',
        '3.00 m/s, 30.0°',
        'north',
      ],
    ],
  ],
])('%s', (_, cases) => {
  test.each(
    cases.map(([query, wanted, unwanted]) => [query, wanted, unwanted]),
  )('%s: “%s”', (query, wanted, unwanted = 'undefined') => {
    const words = said(solved(query));
    expect(words).toContain(wanted);
    expect(words).not.toContain(unwanted);
  });
});

test('a minus sign is ambiguous with a direction in words in the next field too', () => {
  const { faults } = solved('ma=1&mb=1&va=-6&da=30° north of east&stick');
  expect(faults.get('va').readings).toEqual([
    '6 30° north of east',
    '6 30° south of west',
  ]);
});

function drawingsOf(query: string) {
  const { situation, display, answers } = solved(query);
  return answers.map(({ values }) => ({ situation, display, values }));
}

test('the pieces of an explosion are drawn in the order in which they part', () => {
  const sides = drawingsOf('ma=800&mb=200&burst&va=2000&separation=500').map(
    (drawing) => momentsOf(drawing)[1].normal.x,
  );
  expect(sides).toEqual([1, -1]);
});

test('a bullet that passes through a block is drawn beyond it', () => {
  const [drawing] = drawingsOf('ma=10 g&mb=2&va=400&va2=120');
  expect(momentsOf(drawing).map(({ normal }) => normal.x)).toEqual([1, -1]);
});

test('a ball swings down from the side opposite to the way that it then moves', () => {
  const sides = drawingsOf('ma=1&mb=1&ha=0.8&vb=-1&stick').map((drawing) => [
    Math.sign(drawing.values['va.x']),
    Math.sign(
      stagesOf(drawing)[0]
        .marks(0.01)
        .find(({ id }) => id === 'body').at.x,
    ),
  ]);
  expect(sides).toEqual([
    [1, -1],
    [-1, 1],
  ]);
});

test('the working uses a typed number with all its figures', () => {
  const rows = workingOf(solved('ma=1.2345678&mb=3&va=13.25&stick')).flatMap(
    ({ rows }) => rows,
  );
  expect(rows[0]).toContain('(1.2345678) (13.25)');
});
