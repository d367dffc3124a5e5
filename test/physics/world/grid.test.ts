// @vitest-environment node
import { expect, test } from 'vitest';
import type { Ball } from '../../../src/physics/index.ts';
import { Discs } from '../../../src/physics/world/discs.ts';
import { createGas } from '../../../src/physics/world/gas.ts';
import { Grid } from '../../../src/physics/world/grid.ts';
import { ball } from '../balls.ts';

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
    (sum, _, disc) => sum + grid.gather(disc, 0, 0),
    0,
  );
  expect(found / balls.length).toBeLessThan(12);
});
