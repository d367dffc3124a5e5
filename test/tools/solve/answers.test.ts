import { describe, expect, test } from 'vitest';
import { said, solved } from './solved.ts';
import { OTHER_KINDS, TEXTBOOK } from './textbook.ts';

test.each([...TEXTBOOK, ...OTHER_KINDS])('%s', (_, ...parts) => {
  for (const [query, wanted] of parts) {
    const { answers, obstacle } = solved(query);
    expect(obstacle).toBeUndefined();
    for (const [name, value] of Object.entries(wanted))
      expect(
        Math.abs(answers[0].values[name]! - value),
        name,
      ).toBeLessThanOrEqual(1e-3 * Math.abs(value));
  }
});

function expectWords(
  query: string,
  wanted: string,
  unwanted = 'undefined',
): void {
  const words = said(solved(query));
  expect(words).toContain(wanted);
  expect(words).not.toContain(unwanted);
}

describe.each<[string, [string, string, string?][]]>([
  [
    'a value is zero only if the terms that make it cancel',
    [
      ['ma=5e12&mb=7.36e22&va=15 km/s&stick', '1.02 × 10⁻⁶ m/s', 'at rest'],
      // 2 × 3e7 / 6e24.
      ['ma=1&mb=6e24&va=3e7', 'B leaves at: 1.00 × 10⁻¹⁷ m/s'],
      ['ma=1e4&mb=2e-27&va=1&stick', 'lost: 1.00 × 10⁻²⁷ J'],
      ['ma=2&mb=3&va2=2.1&vb2=-1.4', 'The total does not change.'],
      ['ma=0.1&mb=0.3&va=0.9&vb=-0.3&stick', 'Both leave at: 0 m/s [at rest]'],
      [
        'ma=1&mb=1&va=0.1&stick',
        '0.0500 m/s [0.0500 m/s to the right] Kinetic energy lost: 0.00250 J',
      ],
    ],
  ],
  [
    'a moving bat',
    [
      [
        'ma=0.145&mb=inf&va=40&vb=-30&e=0.5',
        'Kinetic energy gained by A: 190 J',
        'lost',
      ],
    ],
  ],
  [
    'measured data is judged against its uncertainty',
    [
      [
        'ma=1&mb=1&va=2&va2=0.5&vb2=1.5',
        'Momentum: Conserved [The total does not change.]',
      ],
      [
        'ma=0.50&mb=0.50&va=0.41&va2=0.03&vb2=0.375',
        'Conserved [The total changes by 1.22%',
        'Nearly',
      ],
      [
        'ma=0.500&mb=0.500&va=0.400&va2=0.030&vb2=0.365',
        'Nearly conserved [The total changes by 1.25%',
      ],
      [
        'ma=1&mb=1&va=1&va2=0.05&vb2=0.06',
        'Not conserved [The total changes by 89.0%',
      ],
      [
        'ma=0.5&mb=0.5&va=0.40&va2=0.195&vb2=0.190',
        'If the bodies stuck together',
        'through',
      ],
      // A change of 0.1, against √3 × 0.1 and √3 × 0.01.
      ['ma=1&mb=1&va=1±0.1&va2=0.2±0.1&vb2=0.7±0.1', 'within the uncertainty'],
      ['ma=1&mb=1&va=1±0.01&va2=0.2±0.01&vb2=0.7±0.01', 'Not conserved'],
      // Half of the uncertainty of A's velocity.
      ['ma=1&mb=1&va=4.0 ± 0.2&stick', 'Both leave at: 2.00 m/s ± 0.10 m/s'],
      [
        'ma=0.25&mb=0.5&va=0.6&va2=0.2&vb2=0.8',
        'if the two masses were swapped',
      ],
      [
        'ma=0.5&mb=0.5&va=0.6&vb=0.3&va2=-0.25&vb2=-0.55',
        '“Velocity of B” and “Velocity of B after” had the opposite signs',
      ],
      [
        'ma=0.5&mb=0.5&va=0.6&va2=0.05&vb2=-0.54',
        'a sensor may be reversed',
        'pass',
      ],
    ],
  ],
  [
    'too little data says what else would do',
    [
      [
        'ma=1&mb=2&va=3&e=?',
        'give “Coefficient of restitution”, “Velocity of A after” or “Velocity of B after”',
      ],
      ['ma=1&mb=2&burst', 'or “Energy released”'],
      ['alone&ma=2&va=3&va2=0', 'give “Contact time” or “Mean force”'],
      ['ma=?&mb=?&va=?&stick', 'Look in the problem for more values'],
    ],
  ],
  [
    'too much data is checked',
    [
      [
        'ma=1&mb=2&va=3&e=1&va2=-1',
        'more values than it needs, and they agree',
      ],
      [
        'alone&ma=0.057&va2=58&t=5 ms&f=661',
        'more values than it needs, and they agree',
      ],
      ['ma=1&mb=2&va=3&e=1&va2=0.5', 'choose “A collision of unknown kind”'],
      [
        'alone&ma=1&va=3&ha=2&va2=0',
        'Correct one of “Velocity of A” or “Height of the fall”, or leave it blank.',
      ],
      ['alone&ma=2&va2=3&t=1&f=60', 'Correct one of'],
      // Elastic, it would leave at 60°.
      ['ma=1&mb=inf&va=10&da=-60&n=-90&e=1&da2=45', 'they disagree by 42%'],
    ],
  ],
  [
    'data that cannot be true says why',
    [
      ['ma=1&mb=?&va=3&stick&va2=4', '“Mass of B” would be −0.250 kg'],
      ['ma=1&mb=2&va=3&lost=90%', 'that there is enough energy'],
      ['ma=1&mb=1&va=2&vb=2&stick', 'they never collide'],
      ['ma=1&mb=1&va=2&n=180', 'moving apart'],
      ['ma=1&mb=1&va=2&n=90', 'only just touch'],
      ['ma=2&mb=1&va=3&da2=40', 'only between −30.0° and 30.0°'],
      ['ma=2&mb=1&va=3&da=-90&da2=0', 'only between −120° and −60.0°'],
      ['ma=1&mb=1&va=2&da2=0', 'In a head-on collision, it stops.'],
      ['ma=1&mb=2&va=2&da2=0', 'In a head-on collision, it bounces back.'],
      ['ma=1&mb=1&va=2&va2=2', 'there is no collision'],
      ['ma=1&mb=1&va=2&va2=1.5', 'passes through the other'],
      [
        'ma=2&mb=1&va=3&va2=5',
        'would have to pull on each other',
        'must release',
      ],
      ['ma=1&mb=1&va=2&va2=-1', 'The bodies gain 3.00 J'],
      [
        'ma=0.17&mb=0.17&va=5&va2=4.33&da2=30',
        'almost exactly elastic',
        'must release',
      ],
      ['alone&ma=15000&va=5.4&va2=0&f=1500', 'so it is taken as negative'],
    ],
  ],
  [
    'directions in words are answered in words',
    [
      ['ma=1&mb=1&va=2 m/s north&vb=6 m/s south&stick', '2.00 m/s south'],
      ['ma=1&mb=1&va=2 m/s east&vb=6 m/s west&stick', '2.00 m/s west'],
      ['ma=1&mb=inf&ha=5&g=10&e=0.5', '5.00 m/s upwards'],
    ],
  ],
])('%s', (_, cases) => {
  test.each(
    cases.map(([query, wanted, unwanted]) => [query, wanted, unwanted]),
  )('%s: “%s”', expectWords);
});

test('2 kg at 3 m/s on 1 kg has two answers at 20°, one at 30°, and only the hit at 0°', () => {
  const speedsAt = (degrees: number): string[] =>
    solved(`ma=2&mb=1&va=3&da2=${degrees}`).answers.map(({ values }) =>
      values['va2.size']!.toFixed(3),
    );
  expect([20, 30, 0].map(speedsAt)).toEqual([
    ['2.609', '1.150'],
    ['1.732'],
    ['1.000'],
  ]);
});

test.each([1e4, 1e7, 1e12, 1e20])(
  'a body %d times as heavy as its target can be aimed',
  (ratio) => {
    // A turn of 0.6/ratio radians gives B a y velocity of −0.6 × 3 m/s. B's velocity lies on a
    // circle of radius 3 m/s around (3, 0), so its x component is 3 ± 2.4.
    const degrees = ((0.6 / ratio) * 180) / Math.PI;
    const { answers, obstacle } = solved(
      `ma=${ratio}&mb=1&va=3&da2=${degrees}`,
    );
    expect(obstacle).toBeUndefined();
    const found = answers.map(({ values }) =>
      [values['vb2.x'], values['vb2.y']].map((v) => v.toFixed(2)),
    );
    expect(found).toEqual([
      ['0.60', '-1.80'],
      ['5.40', '-1.80'],
    ]);
    expect(
      solved(`ma=${ratio}&mb=1&va=3&da2=${2 * degrees}`).obstacle.kind,
    ).toBe('out-of-reach');
  },
);
