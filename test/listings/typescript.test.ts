import { expect, test } from 'vitest';
import { collide } from '../../src/content/listings/collide.ts';
import { CSV, expectAgreement, ROWS } from './cases.ts';

const ballOf = ([x, y, vx, vy, mass, radius, pinned]) => ({
  x,
  y,
  vx,
  vy,
  mass,
  radius,
  pinned: pinned === 1,
});

test.each(ROWS)(
  'the TypeScript listing agrees with the physics on $name',
  (row) => {
    const balls = [ballOf(row.a), ballOf(row.b)];
    collide(...balls, row.e);
    expectAgreement(
      balls.flatMap(({ x, y, vx, vy }) => [x, y, vx, vy]),
      row,
    );
  },
);

test('the glancing case holds the answer worked by hand', () => {
  // An overlap of 0.1 along (0.8, 0.6), shared 3 to 2.
  const byHand = [-0.048, -0.036, 0.2, -3.6, 0.832, 0.624, 1.2, 3.4];
  expectAgreement(
    byHand,
    ROWS.find(({ name }) => name === 'glancing'),
  );
});

test('every row fills the header’s columns, under a name that is no formula', () => {
  const lines = CSV.trim().split('\n');
  expect(new Set(lines.map((line) => line.split(',').length))).toEqual(
    new Set([24]),
  );
  expect(lines.filter((line) => !/^[a-z]/i.test(line))).toEqual([]);
});
