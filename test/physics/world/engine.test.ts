import { expect, test } from 'vitest';
import { Engine } from '../../../src/physics/world/engine.ts';
import { createGas } from '../../../src/physics/world/gas.ts';
import type { Hit } from '../../../src/physics/world/impacts.ts';
import { ball, close, near } from '../balls.ts';
import { runTo } from './scenes.ts';

const track = {
  balls: [ball([3, 1], 0, { mass: 3 }), ball([1, 1], 4)],
  box: { width: 100, height: 2 },
};

test('each hit is reported with its time, balls, normal and impulse', () => {
  const engine = new Engine(track);
  const hits: Hit[] = [];
  engine.onHit = (hit) => hits.push(hit);
  engine.advanceTo(2);
  expect(hits).toEqual([
    { time: 0.25, a: 0, b: 1, normal: near(-1), impulse: close(6) },
    { time: 1, a: 1, b: 'wall', normal: near(-1), impulse: close(4) },
  ]);
});

test('the count of pair collisions leaves walls out', () => {
  const engine = new Engine(track);
  engine.advanceTo(2);
  expect([engine.collisions, engine.pairCollisions]).toEqual([2, 1]);
});

test('a listener sees the balls as they leave the hit', () => {
  const engine = new Engine(track);
  const velocities = new Float64Array(4);
  const positions = new Float32Array(4);
  engine.onHit = () => {
    engine.samplePositions(positions);
    engine.sampleVelocities(velocities);
  };
  engine.advanceTo(0.5);
  expect([...positions]).toEqual([3, 1, 2, 1]);
  expect([...velocities]).toEqual([2, 0, -2, 0]);
});

test('an array too short for the samples is refused', () => {
  expect(() => new Engine(track).samplePositions(new Float32Array(3))).toThrow(
    'the array must hold 4 numbers, two for each ball, not 3',
  );
});

test('a limit on hits stops the clock at the last one allowed', () => {
  const engine = new Engine(track);
  expect(engine.advanceTo(2, 1)).toBe(false);
  expect([engine.time, engine.collisions]).toEqual([0.25, 1]);
  expect(engine.advanceTo(2, 1)).toBe(true);
  expect([engine.time, engine.collisions]).toEqual([2, 2]);
});

test('a run paused every few hits is the same to the last bit', () => {
  const gas = createGas({ count: 100 });
  const engine = new Engine(gas);
  while (!engine.advanceTo(5, 7)) engine.advanceTo(engine.time);
  expect(engine.balls()).toEqual(runTo(5, gas).balls());
});
