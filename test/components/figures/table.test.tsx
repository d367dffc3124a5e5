import { screen } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { dot, length, subtract } from '../../../src/physics/vec.ts';
import {
  description,
  labels,
  mark,
  next,
  nudge,
  open,
  pointsOf,
  press,
  typeNumber,
  words,
} from '../../student.tsx';

// Masses 2 and 3, velocities (5, 0) and (−2, 1), and a normal of (0.8, 0.6).

async function answered(step) {
  await open(`normal-and-tangent/${step}`);
  if (screen.queryByRole('button', { name: 'Show the answer' }))
    await press('Show the answer');
}

/** An arrow on the screen, in pixels. */
function arrow(id, figure = 'table') {
  const shaft = mark(figure, id);
  const [[tail], [tip]] = [shaft, shaft.nextSibling].map(pointsOf);
  return { tail, tip, vector: subtract(tip, tail) };
}

const gap = (one, other) => length(subtract(one, other));

const cosine = ({ vector: one }, { vector: other }) =>
  dot(one, other) / (length(one) * length(other));

test.each([
  ['approach', ['(5.0, 0) m/s', '(−2.0, 1.0) m/s', '36.9°']],
  ['between', ['0.40 m', '0.30 m', '0.45', '0.85', '0.35', '0.65']],
  ['unit-normal', ['0.8', '0.6', 'magnitude 1']],
  ['unit-tangent', ['−0.6', 'tangent']],
  ['split', ['5.0 m/s', '4.0 m/s', '−3.0 m/s', '−36.9°']],
  ['normal-parts', ['−2.0 m/s', '3.0 m/s', '4.0 m/s', '−1.0 m/s', 'after']],
  ['vectors', ['(−1.6, −1.2)', '(1.8, −2.4)', '(2.4, 1.8)', '(−1.2, 1.6)']],
  ['add', ['(0.2, −3.6) m/s', '(1.2, 3.4) m/s']],
  // (0.2, −3.6) and (1.2, 3.4) both have the magnitude √13.
  ['speed-and-direction', ['3.61 m/s', '−86.8°', '70.6°']],
])('the step "%s" labels the figure with %j', async (step, expected) => {
  await answered(step);
  expect(labels('table')).toEqual(expect.arrayContaining(expected));
});

describe('the figure draws what the words claim', () => {
  test('the unit normal is the vector between the centres, divided by 0.5', async () => {
    await answered('unit-normal?n=115');
    const [d, n] = [arrow('between-arrow'), arrow('scaledToOne-arrow')];
    expect(cosine(d, n)).toBeCloseTo(1, 3);
    expect(length(n.vector) / length(d.vector)).toBeCloseTo(2, 1);
  });

  test('the unit tangent is the unit normal, turned through a right angle', async () => {
    await answered('unit-tangent?n=-20');
    const [n, t] = [arrow('normalLegs-arrow'), arrow('tangentLegs-arrow')];
    // On the screen, y is down.
    expect(gap(t.vector, { x: n.vector.y, y: -n.vector.x })).toBeLessThan(1);
  });

  test('the two components are perpendicular, and add up to the velocity', async () => {
    await answered('split?vax=0.3&vay=0.4&vbx=0&vby=0&n=10');
    const [n, t] = ['normal', 'tangent'].map((part) =>
      arrow(`componentsOfA-a-${part}`),
    );
    expect(cosine(n, t)).toBeCloseTo(0, 2);
    expect(
      gap(subtract(arrow('velocityOfA-a-arrow').vector, n.vector), t.vector),
    ).toBeLessThan(1);
  });

  test('the two products are as long as the normal component, end to end', async () => {
    await answered('dot-product?vbx=-3&vby=-2');
    const [x, y, sum] = ['x-shadow', 'y-shadow', 'sum'].map((id) =>
      length(arrow(`products-b-${id}`).vector),
    );
    // −2.4 and −1.2.
    expect(x / y).toBeCloseTo(2, 1);
    expect(x + y).toBeCloseTo(sum, 0);
  });

  test('the tangent arrow starts at the tip of the normal arrow, and ends with the sum', async () => {
    await answered('add?ma=1&mb=7');
    const [n, t, sum] = ['normal', 'tangent', 'sum'].map((id) =>
      arrow(`sumOfB-b-${id}`),
    );
    expect(gap(n.tip, t.tail)).toBeLessThan(1);
    expect(gap(t.tip, sum.tip)).toBeLessThan(1);
  });

  test('a heavy A follows B, but their triangles do not overlap', async () => {
    await answered('speed-and-direction?ma=20&mb=1&n=60');
    const [a, b] = ['a', 'b'].map((side) => arrow(`legsAfter-${side}-arrow`));
    const isClear = (axis) => {
      const [ofA, ofB] = [a, b].map(({ tail, tip }) => [tail[axis], tip[axis]]);
      return (
        Math.max(...ofA) < Math.min(...ofB) ||
        Math.max(...ofB) < Math.min(...ofA)
      );
    };
    expect(isClear('x') || isClear('y')).toBe(true);
  });

  test('the momenta add up to the same arrow before and after', async () => {
    await answered('ledger?ma=3');
    const [before, after] = ['before', 'after'].map((moment) =>
      arrow(`${moment}-total`, 'momenta'),
    );
    expect(gap(before.vector, after.vector)).toBeLessThan(1);
    // 3 × (5, 0) + 3 × (−2, 1)
    expect(description('momenta')).toContain('(9.0, 3.0) kg·m/s');
  });
});

test('pressing Next keeps the same figure', async () => {
  await open('normal-and-tangent/unit-normal');
  const drawing = screen.getByRole('img');
  await next();
  expect(labels('table')).not.toContain('magnitude 1');
  expect(screen.getByRole('img')).toBe(drawing);
});

test('raising A’s velocity changes both of its parts', async () => {
  await answered('split');
  await nudge('Velocity of A', 'ArrowUp', 1, { shift: true });
  expect(labels('table')).toEqual(
    expect.arrayContaining(['4.6 m/s', '−2.2 m/s']),
  );
});

test('the angle at the tip of the student’s arrow is given as it changes', async () => {
  // The arrow starts at 20/3 m/s, which is 8/3 too far: tan⁻¹(3 ÷ 8/3).
  await open('normal-and-tangent/split');
  expect(labels('table')).toContain('48°');
});

test('B rolls round A', async () => {
  await answered('between?n=80');
  await nudge('Position of B', 'ArrowLeft', 1, { shift: true });
  expect(words()).toContain('(0, 0.50)');
});

test('the normal lies level until the view is turned back', async () => {
  const slope = () => {
    const [left, right] = pointsOf(mark('table', 'normal-line'));
    return (left.y - right.y) / (right.x - left.x);
  };
  await open('normal-and-tangent/normal-parts');
  expect(slope()).toBeCloseTo(0, 2);
  await typeNumber('Turn the view', '0');
  expect(slope()).toBeCloseTo(0.75, 2);
});

test('a shot aimed wide is called a miss', async () => {
  await open('glancing-blows/challenge');
  await nudge('Velocity of A', 'ArrowDown', 4, { shift: true });
  expect(labels('table')).toContain('They miss: no collision');
  expect(description('table')).toContain(
    'The balls pass each other without touching',
  );
});

test('a guess is measured against the line of centres', async () => {
  await open('normal-and-tangent/guess');
  expect(description('table')).not.toContain('After');
  await nudge('Your guess', 'ArrowUp', 2, { shift: true });
  await press('That’s my guess');
  expect(words()).toContain('Your arrow is 50° from B’s path');
  expect(labels('table')).toEqual(
    expect.arrayContaining(['your guess', 'line of centres']),
  );
});

test('the angle of a cut is marked, and given only with the answer', async () => {
  await open('glancing-blows/cut');
  expect(labels('table')).toContain('?');
  await press('It stays the same');
  expect(labels('table')).toContain('90°');
});

test('the products of the dot product wait for the student’s own calculation', async () => {
  await open('normal-and-tangent/dot-product');
  expect(labels('table')).toContain('?');
  expect(labels('table')).not.toContain('−1.6');
  await press('Show the answer');
  expect(labels('table')).toEqual(
    expect.arrayContaining(['−1.6', '0.6', '−1.0 m/s']),
  );
});

test('with B at rest, the dot product is drawn for A', async () => {
  await answered('dot-product?vbx=0&vby=0');
  expect(labels('table')).toEqual(expect.arrayContaining(['A', '4.0 m/s']));
});
