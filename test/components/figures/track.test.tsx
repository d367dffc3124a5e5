import { expect, test } from 'vitest';
import { seek } from '../../seek.ts';
import {
  description,
  labels,
  mark,
  nudge,
  open,
  pointsOf,
  press,
  typeNumber,
} from '../../student.tsx';

// 2 kg at 4 m/s meets 3 kg at −1 m/s: the centre of mass moves at 1 m/s, and
// reflecting in it gives −2 and 3.

test('the arrows change from the velocities before to those after', async () => {
  await open('two-laws/signs');
  expect(labels('track')).toEqual(
    expect.arrayContaining(['before', '4.0 m/s', '−1.0 m/s']),
  );
  seek(1);
  expect(labels('track')).toEqual(
    expect.arrayContaining(['after', '−2.0 m/s', '3.0 m/s', 'A was 4.0 m/s']),
  );
});

test('an arrow is as long as its speed, and points its way', async () => {
  await open('two-laws/signs');
  const reach = (side) => {
    const [tail] = pointsOf(mark('track', `velocities-inner-${side}`));
    const [tip] = pointsOf(
      mark('track', `velocities-inner-${side}`).nextSibling,
    );
    return tip.x - tail.x;
  };
  expect(reach('a') / reach('b')).toBeCloseTo(-4, 1);
});

test('a nudged velocity gives a new outcome', async () => {
  await open('two-laws/signs');
  await nudge('Velocity of B', 'ArrowRight', 1, { shift: true });
  expect(description('track')).toContain(
    'After the collision, A moves at −0.8 m/s and B at 3.2 m/s',
  );
});

test('changing a velocity after the collision rewinds to the start', async () => {
  await open('two-laws/signs');
  seek(1);
  await nudge('Velocity of A', 'ArrowRight');
  expect(labels('track')).toEqual(
    expect.arrayContaining(['before', '4.1 m/s']),
  );
});

test.each([
  ['vax=-2', 'Moving apart: no collision'],
  ['vax=-1', 'Same velocity: no collision'],
  ['vax=0&vbx=0', 'Both at rest'],
])('with %s the track says "%s"', async (query, caption) => {
  await open(`two-laws/signs?${query}`);
  expect(labels('track')).toContain(caption);
});

test('at the greatest compression the forces are equal and opposite', async () => {
  // F = μ v² / depth = 1.2 × 25 / 0.28
  await open('two-laws/impulse');
  await press('Jump to contact');
  expect(labels('track')).toEqual(
    expect.arrayContaining(['107 N force on B', '−107 N force on A']),
  );
});

test('an infinite mass is a block that a ball bounces off', async () => {
  await open('mass-ratio/challenge');
  await typeNumber('Mass ratio', 'inf');
  expect(pointsOf(mark('track', 'bodies-b'))).toHaveLength(5);
  expect(description('track')).toContain(
    'After the collision, A moves at −4.0 m/s and B at 0 m/s',
  );
});

test('the snapshots hide the outcome until a prediction is made', async () => {
  await open('two-laws/equal-balls');
  expect(labels('snapshots')).toContain('?');
  expect(description('track')).not.toContain('After');
  await press('It stops');
  expect(description('snapshots')).toContain(
    'After the collision, A moves at 0 m/s and B at 4.0 m/s',
  );
});

test('the snapshots give the two speeds that make the restitution', async () => {
  await open('lost-energy/restitution');
  expect(labels('snapshots')).toEqual(
    expect.arrayContaining([
      'speed of approach 5.0 m/s',
      'speed of separation 3.0 m/s',
    ]),
  );
});
