import { expect, test } from 'vitest';
import { createWorld } from '../../../src/physics/index.ts';
import {
  centreOf,
  seenFromCentre,
  totalMomentum,
} from '../../../src/physics/lab/manyBalls.ts';
import {
  MOST_REMEMBERED,
  Recording,
} from '../../../src/physics/lab/recording.ts';
import { createGas } from '../../../src/physics/world/gas.ts';
import { ball, near } from '../balls.ts';

function recorded(scene, seconds) {
  const recording = new Recording(scene);
  while (recording.end < seconds)
    recording.extend(seconds, recording.cursorAt(recording.end));
  return recording;
}

const xs = (balls) => balls.map(({ position }) => position.x);

test('two seconds on and two back, at e = 0.5, is where it began', () => {
  const recording = recorded(
    { balls: [ball(0, 1), ball(2, 0)], restitution: 0.5 },
    2,
  );
  expect(xs(recording.ballsAt(recording.cursorAt(2)))).toEqual([1.25, 2.75]);
  expect(xs(recording.ballsAt(recording.cursorAt(0)))).toEqual([0, 2]);
});

test('any moment, looked up in any order, is the world’s own to the last bit', () => {
  const scene = { ...createGas({ count: 30 }), restitution: 0.9 };
  const recording = recorded(scene, 5);
  for (const time of [4.5, 0.1, 3, 0.7]) {
    const world = createWorld(scene);
    world.advanceTo(time);
    expect(recording.ballsAt(recording.cursorAt(time))).toEqual(world.balls());
  }
});

test('the four hits of a cradle share an instant, and each can be looked at', () => {
  const recording = recorded(
    { balls: [0, 2, 3, 4, 5].map((x) => ball(x, x === 0 ? 1 : 0)) },
    2,
  );
  const moving = (passed) =>
    recording
      .ballsAt({ time: 1, passed })
      .findIndex(({ velocity }) => velocity.x === 1);
  expect([0, 1, 2, 3, 4].map(moving)).toEqual([0, 1, 2, 3, 4]);
});

test('a long run forgets its oldest collisions, and keeps the rest exact', () => {
  const scene = createGas({ count: 50 });
  const recording = recorded(scene, 150);
  expect(recording.first.passed).toBeGreaterThan(MOST_REMEMBERED);
  expect(recording.hits.length).toBeLessThanOrEqual(MOST_REMEMBERED);
  const world = createWorld(scene);
  world.advanceTo(recording.first.time);
  expect(recording.ballsAt(recording.first)).toEqual(world.balls());
});

test('it never records so far ahead as to forget the moment on show', () => {
  const recording = new Recording(createGas({ count: 50 }));
  for (let call = 0; call < 50; call++) recording.extend(1e6, recording.first);
  expect(recording.first.passed).toBe(0);
});

test('a wall is elastic whatever the balls are, and is a fixed ball to the lessons', () => {
  const recording = recorded(
    { balls: [ball([1, 1], -1)], box: { width: 4, height: 4 }, restitution: 0 },
    1,
  );
  const [hit] = recording.hits;
  expect(recording.restitutionOf(hit)).toBe(1);
  expect(recording.ballsIn(hit, 'before')[1]).toMatchObject({
    fixed: true,
    position: near(-0.5, 1),
  });
});

test('the centre of mass leaves bumpers out, and from it the momentum is zero', () => {
  const balls = [
    ball(0, 4),
    ball(4, 0, { mass: 3 }),
    ball(9, 0, { fixed: true }),
  ];
  expect(centreOf(balls)).toEqual({ position: near(3), velocity: near(1) });
  expect(totalMomentum(seenFromCentre(balls))).toEqual(near(0));
});
