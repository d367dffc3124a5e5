import { expect, test } from 'vitest';
import { createWorld, type Scene } from '../../../src/physics/index.ts';
import { createGas } from '../../../src/physics/world/gas.ts';
import { ball, frozen } from '../balls.ts';
import { runTo } from './scenes.ts';

const box = { width: 4, height: 4 };
const first = ball([1, 1], 0);
const second = (more: object) => ({
  balls: [first, { ...ball([3, 3], 0), ...more }],
  box,
});

test.each<[string, unknown]>([
  ['scene must be an object', null],
  ['balls must be an array, not undefined', {}],
  ['balls[1] must be a ball', { balls: [first, undefined] }],
  ['balls[1].mass must be above zero, not 0', second({ mass: 0 })],
  ['balls[1].radius must be a finite number, not NaN', second({ radius: NaN })],
  ['balls[1].radius must be from 1e-60 to 1e+60', second({ radius: 1e-200 })],
  ['balls[1].radius is too small for a ball so far', second({ radius: 1e-20 })],
  ['balls[1].radius is too large for the box', second({ radius: 2.5 })],
  [
    'balls[1].velocity.y must be within 1e+60 of zero',
    second({ velocity: { x: 0, y: -1e200 } }),
  ],
  [
    'balls[1].velocity must be zero for a fixed ball, not (1, 0)',
    second({ fixed: true, velocity: { x: 1, y: 0 } }),
  ],
  [
    'balls[1].position.y puts the ball outside the box: it must be from 0.5 to 3.5, not 3.6',
    second({ position: { x: 3, y: 3.6 } }),
  ],
  [
    'balls[1].position makes it overlap balls[0]: their centres are 0.5 apart, and their radii add up to 1',
    second({ position: { x: 1.5, y: 1 } }),
  ],
  ['restitution must be from 0 to 1, not 1.5', { balls: [], restitution: 1.5 }],
  ['restitution must be a finite number', { balls: [], restitution: '1' }],
  ['box must be an object', { balls: [], box: 4 }],
  ['box.height must be above zero', { balls: [], box: { ...box, height: 0 } }],
  [
    'balls must number at most 200000, not 200001',
    { balls: new Array(200_001) },
  ],
])('a scene is refused with "%s"', (message, scene) => {
  expect(() => createWorld(scene as Scene)).toThrow(message);
});

test('a large ball is found to overlap a small one many cells from its centre', () => {
  const { balls } = createGas({ count: 1000 });
  const large = ball([-49, 60], 0, { radius: 54 });
  expect(() => createWorld({ balls: [large, ...balls] })).toThrow('overlap');
});

test('balls that touch to within rounding are accepted, and collide at once', () => {
  const world = runTo(0, { balls: [ball(0, 1), ball(1 - 1e-10, 0)] });
  expect(world.collisions).toBe(1);
});

test('200,000 balls are accepted, even as a speck in a vast box', () => {
  const { balls } = createGas({ count: 200_000 });
  const world = runTo(0.02, { balls, box: { width: 1e9, height: 1e9 } });
  expect(world.collisions).toBeGreaterThan(0);
});

test('a world runs forwards only, and only to a finite time', () => {
  const world = runTo(2, { balls: [first] });
  expect(() => world.advanceTo(1)).toThrow('time must be 2 or later, not 1');
  expect(() => world.advanceTo(NaN)).toThrow('time must be a finite number');
  expect(() => world.advanceTo(Infinity)).toThrow('time must be a finite');
});

test('running a world leaves its scene unchanged', () => {
  const balls = [frozen(ball([1, 1], 1)), frozen(ball([3, 1], 0))];
  Object.freeze(balls);
  const scene = Object.freeze({ balls, box: Object.freeze({ ...box }) });
  expect(runTo(1.75, scene).collisions).toBe(2);
});

test('changing the scene, or the balls handed out, does not reach the world', () => {
  const scene = { balls: [ball([1, 1], 1)], box: { ...box } };
  const world = createWorld(scene);
  scene.balls[0]!.velocity.x = 9;
  scene.box.width = 9;
  world.balls()[0]!.position.x = 9;
  world.advanceTo(3);
  expect(world.balls()).toEqual([ball([3, 1], -1)]);
});

test('a world offers advanceTo, balls and collisions, and nothing else', () => {
  expect(Object.keys(createWorld({ balls: [] }))).toEqual([
    'advanceTo',
    'balls',
    'collisions',
  ]);
});
