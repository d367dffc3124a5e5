import { expect, test } from 'vitest';
import { createGas } from '../../../src/physics/world/gas.ts';
import { close } from '../balls.ts';
import { totalEnergy } from './measure.ts';
import { deepestOverlap } from './scenes.ts';

test('the seed alone decides the gas', () => {
  const gas = (seed: number) => createGas({ count: 50, seed });
  expect(gas(1)).toEqual(gas(1));
  expect(gas(1)).not.toEqual(gas(2));
});

test('a gas has the count, area fraction and energy asked for', () => {
  const { balls, box } = createGas({ count: 70, areaFraction: 0.3, speed: 2 });
  expect(balls).toHaveLength(70);
  expect((70 * Math.PI) / (box.width * box.height)).toEqual(close(0.3));
  expect(totalEnergy(balls)).toEqual(close(140));
});

test('a grain comes first, at rest in the middle, and overlaps nothing', () => {
  const grain = { radius: 10, mass: 25 };
  const { balls, box } = createGas({ count: 300, grain });
  expect(balls).toHaveLength(301);
  expect(balls[0]).toEqual({
    ...grain,
    position: { x: box.width / 2, y: box.height / 2 },
    velocity: { x: 0, y: 0 },
  });
  expect(deepestOverlap(balls, box)).toEqual(close(0));
});

test('a gas too dense to lay out, or with half a disc, is refused', () => {
  expect(() => createGas({ count: 100, areaFraction: 0.8 })).toThrow(
    'areaFraction is too high',
  );
  expect(() => createGas({ count: 1.5 })).toThrow('count must be a whole');
});
