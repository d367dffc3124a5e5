import { expect, test } from 'vitest';
import {
  description,
  labels,
  mark,
  open,
  pointsOf,
  press,
} from '../../student.tsx';

/** The length in pixels of a mark's first segment. */
function lengthOf(figure, id) {
  const [from, to] = pointsOf(mark(figure, id));
  return Math.hypot(to.x - from.x, to.y - from.y);
}

test('the speed of separation is drawn e times as long as the speed of approach', async () => {
  await open('lost-energy/two-equations?vax=5&vbx=-3&e=0.25');
  expect(
    lengthOf('differences', 'separation-length') /
      lengthOf('differences', 'approach-length'),
  ).toBeCloseTo(0.25, 2);
  expect(description('differences')).toContain(
    'The speed of separation is 2.0 m/s',
  );
});

test('balls that never meet have neither speed', async () => {
  await open('lost-energy/two-equations?vax=1&vbx=3');
  expect(mark('differences', 'approach-length')).toBeNull();
  expect(labels('differences')).toContain('no collision');
});

test('the velocities relative to the centre of mass wait for the answer', async () => {
  // The centre of mass moves at 8 / 4 m/s.
  await open('lost-energy/split?ma=1&mb=3&vax=8&vbx=0');
  expect(description('differences')).toContain(
    'The centre of mass moves at 2.0 m/s',
  );
  expect(description('differences')).not.toContain('Relative');
  await press('Show the answer');
  expect(description('differences')).toContain(
    'A moves at 6.0 m/s and B at −2.0 m/s',
  );
});

test('half the relative velocity has a quarter of the energy', async () => {
  await open('lost-energy/reduced-mass?ma=3&mb=6&vax=5&vbx=1');
  expect(
    lengthOf('energyCurve', 'half-column') /
      lengthOf('energyCurve', 'before-column'),
  ).toBeCloseTo(0.25, 2);
  // ½ · 2 · 4², and ½ · 2 · 2².
  expect(labels('energyCurve').join()).toMatch(/4\.0 J.*16\.0 J/);
});

test.each([
  // The relative motion has ½ · 2 · 4² = 16 J.
  ['0.5', '12.0 J lost'],
  ['0', '16.0 J lost'],
  ['1.5', '20.0 J gained'],
])('at a restitution of %s, the curve shows %s', async (e, change) => {
  await open(`lost-energy/ledger?ma=3&mb=6&vax=5&vbx=1&e=${e}`);
  expect(labels('energyCurve')).toContain(change);
});

test('the smallest ellipse has only the energy of the centre of mass', async () => {
  // ½ · 4 · 2²
  await open('lost-energy/most?ma=1&mb=3&vax=8&vbx=0');
  expect(mark('plane', 'smallestEllipse-curve')).toBeNull();
  await press('Show the answer');
  expect(labels('plane').join()).toMatch(/(^|,)8\.0 J/);
});
