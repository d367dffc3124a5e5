import { expect, test } from 'vitest';
import {
  description,
  figure,
  labels,
  mark,
  nudge,
  open,
  pointsOf,
  press,
  typeNumber,
  words,
} from '../../student.tsx';

function widthOverHeight(path) {
  const span = (values) => Math.max(...values) - Math.min(...values);
  const points = pointsOf(path);
  return span(points.map(({ x }) => x)) / span(points.map(({ y }) => y));
}

test('the line and the ellipse cross at before and after', async () => {
  await open('line-and-ellipse/diagonal');
  expect(labels('plane')).toEqual(
    expect.arrayContaining([
      'pre-collision (4.0, −1.0)',
      'post-collision (−2.0, 3.0)',
    ]),
  );
});

test('the line’s slope is −1/r, and the ellipse is √r times as wide as tall', async () => {
  await open('line-and-ellipse/diagonal?ma=1&mb=4');
  expect(widthOverHeight(mark('plane', 'line-curve'))).toBeCloseTo(4, 1);
  expect(widthOverHeight(mark('plane', 'ellipse-curve'))).toBeCloseTo(2, 1);
});

test('moving the point moves the balls', async () => {
  await open('line-and-ellipse/one-point');
  await nudge('Velocities before', 'ArrowUp', 3, { shift: true });
  expect(description('snapshots')).toContain(
    'A moves at 4.0 m/s and B at 2.0 m/s',
  );
});

test('past the diagonal there is no collision, and the point stays put', async () => {
  await open('line-and-ellipse/diagonal?vax=-2&vbx=3');
  expect(labels('plane')).toEqual(
    expect.arrayContaining([
      'before and after (−2.0, 3.0)',
      'not reached (4.0, −1.0)',
    ]),
  );
});

test('on the diagonal the two solutions share one label', async () => {
  await open('line-and-ellipse/diagonal?vax=2&vbx=2');
  expect(labels('plane').filter((label) => label.includes('(2.0'))).toEqual([
    'before and after (2.0, 2.0)',
  ]);
});

async function tryPoints(points) {
  for (const [a, b] of points) {
    await typeNumber('Trial for A', a);
    await typeNumber('Trial for B', b);
  }
}

test('five points of equal momentum bring out the line', async () => {
  await open('line-and-ellipse/hunt-momentum');
  await tryPoints([
    [-2, 3],
    [-0.5, 2],
    [1, 1],
    [2.5, 0],
  ]);
  expect(words()).toContain('4 of 5 found');
  expect(mark('plane', 'line-curve')).toBeNull();
  await tryPoints([[4, -1]]);
  expect(mark('plane', 'line-curve')).not.toBeNull();
});

test('five points of equal energy bring out the ellipse, until the numbers change', async () => {
  await open('line-and-ellipse/hunt-energy');
  await tryPoints([
    [4, 1],
    [-4, -1],
    [2, 3],
    [-2, -3],
  ]);
  expect(mark('plane', 'ellipse-curve')).not.toBeNull();
  await typeNumber('Mass of B', '9');
  expect(mark('plane', 'ellipse-curve')).toBeNull();
});

test.each([
  [[-2, 3], 'You found it'],
  [[4, -1], 'it is where the balls began'],
  [[1, 1], 'breaks at least one law'],
])('a guess at %j is told "%s"', async (point, reply) => {
  await open('line-and-ellipse/second-point');
  await tryPoints([point]);
  expect(mark('plane', 'after-dot')).toBeNull();
  await press('That’s my guess');
  expect(words()).toContain(reply);
});

test('fully stretched, the ellipse is a circle', async () => {
  await open('line-and-ellipse/circle');
  expect(widthOverHeight(mark('plane', 'ellipse-curve'))).toBeCloseTo(0.5, 1);
  await typeNumber('Stretch', '100');
  expect(widthOverHeight(mark('plane', 'ellipse-curve'))).toBeCloseTo(1, 2);
});

test('beside a glancing hit, the point moves the normal parts alone', async () => {
  await open('line-and-ellipse/glancing');
  await nudge('Velocities before', 'ArrowRight', 1, { shift: true });
  expect(description('table')).toContain(
    'A moves at (5.8, 0.6) and B at (−2.0, 1.0)',
  );
});

test.each([
  ['0', 'post-collision (4.0, 9.0)'],
  ['1e-6', 'post-collision (4.0, 9.0)'],
  ['1e6', 'post-collision (−6.0, −1.0)'],
  ['inf', 'post-collision (−6.0, −1.0)'],
])(
  'at a mass ratio of %s the second solution is in sight, %s',
  async (ratio, label) => {
    await open(`mass-ratio/dial?r=${ratio}&vax=4&vbx=-1`);
    expect(labels('plane')).toContain(label);
  },
);

test('the ellipse crosses each axis where one ball has all the energy', async () => {
  // √(35/2) and √(35/3).
  await open('line-and-ellipse/ellipse');
  expect(labels('plane')).toEqual(
    expect.arrayContaining(['all in A 4.18 m/s', 'all in B 3.42 m/s']),
  );
});

test('with the spring shortest, the point is on the diagonal and the spring has the rest of the energy', async () => {
  // 1 kg at 6 m/s and 2 kg at rest: 2 m/s together, with 6 J of the 18 J.
  await open('line-and-ellipse/through?ma=1&mb=2&vax=6&vbx=0');
  const [start, end] = pointsOf(mark('plane', 'now-path'));
  expect(end).toEqual(start);
  await press('Jump to contact');
  expect(words()).toContain('(1)(2.0)+(2)(2.0)=6.0');
  expect(words()).toContain('6.0+12.0=18.0');
  expect(labels('spring')).toEqual(
    expect.arrayContaining(['kinetic energy 6.0 J', 'in the spring 12.0 J']),
  );
  // An ellipse's size goes as the square root of its energy.
  const width = (id) =>
    Math.max(...pointsOf(mark('plane', id)).map(({ x }) => x)) -
    Math.min(...pointsOf(mark('plane', id)).map(({ x }) => x));
  expect(width('nowEllipse-curve') / width('ellipse-curve')).toBeCloseTo(
    Math.sqrt(1 / 3),
    2,
  );
});

test.each([
  ['', '−2.0', '−8.0', '4.0', '−2.0'],
  // (x − 6)(x + 2)
  ['?ma=1&mb=2&vax=6&vbx=0', '−4.0', '−12.0', '6.0', '−2.0'],
])(
  'the roots of the quadratic are the two crossings, given “%s”',
  async (query, b, c, first, second) => {
    await open(`line-and-ellipse/quadratic${query}`);
    expect(words().replaceAll(' ', '')).toContain(
      `x2${b}x${c}=0x=${first}orx=${second}`,
    );
    const named = figure('plane').querySelectorAll('[data-label^="roots-"]');
    expect([...named].map((label) => label.textContent)).toEqual(
      [first, second].map((root) => expect.stringContaining(root)),
    );
  },
);

const spanOf = (id, axis) => {
  const values = pointsOf(mark('plane', id)).map((point) => point[axis]);
  return Math.max(...values) - Math.min(...values);
};

test('in the slope’s triangle, B gains the momentum that A loses', async () => {
  await open('line-and-ellipse/line?ma=2&mb=5');
  expect(labels('plane')).toEqual(
    expect.arrayContaining([
      'A loses 10.0 kg·m/s 2 kg × 5.0 m/s',
      'B gains 10.0 kg·m/s 5 kg × 2.0 m/s',
    ]),
  );
});

test('a line that ignores the masses gets its reply, and the right one is named', async () => {
  await open('line-and-ellipse/draw-line');
  await typeNumber('Your slope', '-1');
  await press('Check');
  expect(words()).toContain('use the masses');
  expect(mark('plane', 'line-curve')).toBeNull();
  await typeNumber('Your slope', '-0.75');
  await press('Check');
  expect(labels('plane')).toContain('slope = −0.75');
});

test('the speed of separation is marked by dragging down to the diagonal', async () => {
  // 1 kg at 6 m/s and 2 kg at rest leave at −2 and 4 m/s.
  await open('line-and-ellipse/relative?ma=1&mb=2&vax=6&vbx=0');
  await nudge('Your speed of separation', 'ArrowDown', 3, { shift: true });
  await press('Check');
  expect(words()).toContain('ends on the axis');
  await nudge('Your speed of separation', 'ArrowDown', 2, { shift: true });
  await press('Check');
  expect(labels('plane')).toContain('speed of separation 6.0 m/s');
});

test.each(['ma=1&mb=20', 'ma=7&mb=2&vax=-1&vbx=-5'])(
  'the speeds of approach and separation are equal upright segments, given %s',
  async (query) => {
    await open(`line-and-ellipse/diagonal?${query}`);
    expect(spanOf('approach-segment', 'x')).toBe(0);
    expect(spanOf('separation-segment', 'y')).toBeCloseTo(
      spanOf('approach-segment', 'y'),
      0,
    );
  },
);

test('the stretch turns the angle between the two lines into a right angle', async () => {
  // Slopes of 1 and −4: 180° − 45° − 76°.
  await open('line-and-ellipse/circle');
  expect(labels('plane')).toContain('59°');
  await typeNumber('Stretch', '100');
  const [one, other] = ['line-curve', 'diagonal-line'].map((id) => {
    const [from, to] = pointsOf(mark('plane', id));
    return (to.y - from.y) / (to.x - from.x);
  });
  expect(one * other).toBeCloseTo(-1, 1);
  expect(labels('plane')).toEqual(expect.arrayContaining(['90°', 'mirror']));
});

test('a flat ellipse opens on different scales, but a change of mass is not hidden by them', async () => {
  const shape = () => widthOverHeight(mark('plane', 'ellipse-curve'));
  await open('line-and-ellipse/ellipse?ma=1&mb=36');
  expect(shape()).toBeLessThan(5);
  await typeNumber('Mass of B', '1');
  expect(shape()).toBeCloseTo(1, 2);
  await typeNumber('Mass of B', '36');
  expect(shape()).toBeCloseTo(6, 1);
});
