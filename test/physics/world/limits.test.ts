import { expect, onTestFinished, test, vi } from 'vitest';
import { createWorld } from '../../../src/physics/index.ts';
import { Engine } from '../../../src/physics/world/engine.ts';
import { createGas } from '../../../src/physics/world/gas.ts';
import { ball, close } from '../balls.ts';
import { runTo, speedsAlongX } from './scenes.ts';

/** The gaps close at t = 1, after some 10¹⁵ collisions. */
const squeeze = {
  balls: [
    ball(0, 1, { mass: 1e30 }),
    ball(2, 0),
    ball(4.5, -1.5, { mass: 1e30 }),
  ],
};

/** Its two collisions are at t = 1 and t = 2. */
const row = { balls: [ball(0, 1), ball(2, 0), ball(4, 0)] };

test('maxCollisions bounds each call in an endless squeeze', () => {
  const world = createWorld(squeeze);
  world.advanceTo(5, { maxCollisions: 1000 });
  const { time, done } = world.advanceTo(5, { maxCollisions: 500 });
  expect([done, world.collisions]).toEqual([false, 1500]);
  expect(time).toBeCloseTo(1);
});

test('a bounded call returns the time reached, and whether it is done', () => {
  const world = createWorld(row);
  const once = { maxCollisions: 1 };
  expect(world.advanceTo(3, once)).toEqual({ time: 1, done: false });
  expect(world.advanceTo(3, once)).toEqual({ time: 3, done: true });
});

test('a run in bounded calls is the same to the last bit', () => {
  const gas = createGas({ count: 100 });
  const world = createWorld(gas);
  while (!world.advanceTo(5, { maxCollisions: 37 }).done);
  expect(world.balls()).toEqual(runTo(5, gas).balls());
});

test.each([0, -1, 2.5, NaN, '10', null])(
  'a maxCollisions of %s is refused before any work',
  (bound) => {
    const world = createWorld(row);
    const options = { maxCollisions: bound as number };
    expect(() => world.advanceTo(3, options)).toThrow(
      'maxCollisions must be a whole number from 1 up, or Infinity, not',
    );
    expect(world.collisions).toBe(0);
  },
);

test('advanceTo still works as the callback of forEach', () => {
  const world = createWorld(row);
  [1.5, 3].forEach(world.advanceTo as (time: number) => void);
  expect(world.collisions).toBe(2);
});

/** Makes a million collisions of any limit count as one. */
function shrinkLimits(): void {
  const { advanceTo } = Engine.prototype;
  const spy = vi
    .spyOn(Engine.prototype, 'advanceTo')
    .mockImplementation(function (this: Engine, time, mostHits) {
      return advanceTo.call(this, time, mostHits! / 1e6);
    });
  onTestFinished(() => spy.mockRestore());
}

test('a call with no bound is refused past 50 million collisions, and the next goes on', () => {
  shrinkLimits();
  const world = createWorld(squeeze);
  expect(() => world.advanceTo(5)).toThrow(
    'advanceTo(5) needs more than 50000000 collisions, the limit for one call, and has stopped at t = ',
  );
  expect(world.collisions).toBe(50);
  expect(() => world.advanceTo(5)).toThrow('{ maxCollisions }');
  expect(world.collisions).toBe(100);
});

test('the limit is 10,000 for each ball in a large scene, and Infinity lifts it', () => {
  shrinkLimits();
  const world = createWorld(createGas({ count: 6000 }));
  expect(() => world.advanceTo(0.1)).toThrow('more than 60000000 collisions');
  expect(world.advanceTo(0.1, { maxCollisions: Infinity }).done).toBe(true);
});

/** A glancing blow: the normal is (0.8, 0.6), and contact comes after 2.4 radii. */
const glancing = (radius: number, speed: number) => ({
  balls: [
    ball(0, speed, { radius }),
    ball([4 * radius, 1.2 * radius], 0, { radius }),
  ],
});

test.each([
  [1, 1e-150],
  [1e59, 1e-150],
  [0.5, 2e-150],
  [1e-60, 1.001e-90],
])('balls of radius %d collide correctly at a speed of %d', (radius, speed) => {
  const world = runTo((5 * radius) / speed, glancing(radius, speed));
  expect(speedsAlongX(world).map((vx) => vx / speed)).toEqual(
    [0.36, 0.64].map(close),
  );
});

test.each([
  [0.5, 1e-165, '2e-150, not 1e-165'],
  [1e59, 1e-165, '1e-150, not 1e-165'],
  [1e-50, 1e-120, '1e-100, not 1e-120'],
])(
  'a ball of radius %d is not followed at a speed of %d',
  (radius, speed, end) => {
    const run = () => runTo((5 * radius) / speed, glancing(radius, speed));
    expect(run).toThrow('balls[0].velocity is too small to follow until t = ');
    expect(run).toThrow(`the speed must be 0 or at least ${end}`);
  },
);

test('a speed that is too small is refused when a spring gives it', () => {
  const heavy = (x: number) => ball(x, 0, { mass: 1e60 });
  const scene = { balls: [heavy(0), heavy(1), heavy(3)], springEnergy: 1e-245 };
  expect(() => runTo(1e160, scene)).toThrow('velocity is too small to follow');
});

test('a ball that has all but stopped can be part of an ordinary run', () => {
  const world = runTo(2, { balls: [ball(0, 1), ball(2, 1e-165)] });
  expect(speedsAlongX(world)).toEqual([0, 1]);
});
