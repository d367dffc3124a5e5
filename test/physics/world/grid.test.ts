import { expect, test } from 'vitest';
import type { Ball } from '../../../src/physics/index.ts';
import { Discs } from '../../../src/physics/world/discs.ts';
import { createGas } from '../../../src/physics/world/gas.ts';
import { Grid } from '../../../src/physics/world/grid.ts';
import { length, subtract } from '../../../src/physics/vec.ts';
import { ball } from '../balls.ts';
import { mixedScene } from './scenes.ts';

const count = 4000;
const gas = createGas({ count }).balls;

test.each<[string, Ball[]]>([
  ['a gas', gas],
  [
    'a gas with a large grain',
    createGas({ count, grain: { radius: 40, mass: 1 } }).balls,
  ],
  ['a gas with one ball far away', [...gas, ball([1e9, -1e9], 0)]],
  ['a single row', gas.map((_, x) => ball(x, 0))],
])('in %s, a search finds only a handful of discs', (_, balls) => {
  const grid = new Grid(new Discs(balls), 0);
  const found = balls.reduce(
    (sum, _, disc) => sum + grid.discsNear(disc).length,
    0,
  );
  expect(found / balls.length).toBeLessThan(11);
});

test('a search finds each touching disc once, whatever the sizes', () => {
  // Swollen, so that many of them reach each other.
  const balls = mixedScene(1, 300).balls.map((each) => ({
    ...each,
    radius: 2 * each.radius,
  }));
  const grid = new Grid(new Discs(balls), 0);
  balls.forEach((a, disc) => {
    const touching = balls.flatMap((b, other) => {
      const distance = length(subtract(a.position, b.position));
      return a !== b && distance <= a.radius + b.radius ? [other] : [];
    });
    const near = grid.discsNear(disc);
    expect(near).toEqual(expect.arrayContaining(touching));
    expect(new Set(near).size).toBe(near.length);
  });
});
