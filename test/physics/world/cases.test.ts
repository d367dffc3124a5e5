import { expect, test } from 'vitest';
import { createWorld } from '../../../src/physics/index.ts';
import { ball, close, near } from '../balls.ts';
import { deepestOverlap, runTo, speedsAlongX } from './scenes.ts';

const row = (...places: number[]) =>
  places.map((x, index) => ball(x, index === 0 ? 1 : 0));

test('a cradle passes the motion to its last ball, in four hits at one instant', () => {
  const world = runTo(0.999, { balls: row(0, 2, 3, 4, 5) });
  expect(world.collisions).toBe(0);
  world.advanceTo(1);
  expect(world.collisions).toBe(4);
  expect(speedsAlongX(world)).toEqual([0, 0, 0, 0, 1]);
});

test('a cradle of a thousand balls does the same', () => {
  const places = Array.from({ length: 999 }, (_, index) => index + 2);
  const world = runTo(2, { balls: row(0, ...places) });
  expect(world.collisions).toBe(999);
  expect(speedsAlongX(world)).toEqual([...places.map(() => 0), 1]);
});

test('a touching row with restitution 0.5 takes three hits', () => {
  const world = runTo(5, { balls: row(0, 2, 3), restitution: 0.5 });
  expect(world.collisions).toBe(3);
  expect(speedsAlongX(world)).toEqual([0.203125, 0.234375, 0.5625]);
});

test.each([0.05, 0])(
  'three balls that collapse with restitution %d go on together',
  (restitution) => {
    const world = runTo(100, { balls: row(0, 2, 4), restitution });
    for (const speed of speedsAlongX(world)) {
      expect(Math.abs(speed - 1 / 3)).toBeLessThan(0.01);
    }
  },
);

test('a ball sent into a corner comes straight back, after two hits', () => {
  const box = { width: 4, height: 4 };
  const world = runTo(3, { balls: [ball([1, 1], [1, 1])], box });
  expect(world.balls()).toEqual([ball([3, 3], [-1, -1])]);
  expect(world.collisions).toBe(2);
});

test('walls are elastic whatever the restitution', () => {
  const box = { width: 4, height: 4 };
  const world = runTo(3, { balls: [ball([1, 1], 1)], box, restitution: 0 });
  expect(speedsAlongX(world)).toEqual([-1]);
});

test.each([
  [0.6, -2.4],
  [0, 0],
])(
  'a wall of restitution %d changes only the normal component',
  (wallRestitution, vx) => {
    // It reaches the wall after 0.625 s.
    const box = { width: 4, height: 9 };
    const [{ position, velocity }] = runTo(1, {
      balls: [ball([1, 1], [4, 3])],
      box,
      wallRestitution,
    }).balls();
    expect(velocity).toEqual(near(vx, 3));
    expect(position).toEqual(near(3.5 + 0.375 * vx, 4));
  },
);

test.each([0, 0.3])(
  'a heavy ball that presses others on a wall of restitution %d does not stop time',
  (wallRestitution) => {
    const balls = [
      ball([1, 1], 2, { mass: 50 }),
      ball([4, 1], 0),
      ball([5.5, 1], 0),
    ];
    const world = runTo(20, {
      balls,
      box: { width: 8, height: 2 },
      restitution: 0,
      wallRestitution,
    });
    expect(world.collisions).toBeLessThan(10_000);
    expect(deepestOverlap(world.balls(), { width: 8, height: 2 })).toBeLessThan(
      1e-9,
    );
  },
);

test('15 J pushes 2 kg and 3 kg from rest to −3 and 2 m/s, once', () => {
  const balls = [ball(0, 0, { mass: 2 }), ball(1, 0, { mass: 3 })];
  const world = createWorld({ balls, springEnergy: 15 });
  expect(speedsAlongX(world)).toEqual([0, 0]);
  world.advanceTo(1);
  world.advanceTo(2);
  expect(world.balls()).toMatchObject([
    { position: near(-6), velocity: near(-3) },
    { position: near(5), velocity: near(2) },
  ]);
});

test('a spring between moving balls adds its energy and no momentum', () => {
  const balls = [
    ball([0, 0], [2, 1], { mass: 2 }),
    ball([3, 4], [-1, 0], { mass: 3 }),
  ];
  const [a, b] = runTo(0, { balls, springEnergy: 7 })
    .balls()
    .map(({ velocity }) => velocity);
  expect({ x: 2 * a.x + 3 * b.x, y: 2 * a.y + 3 * b.y }).toEqual(near(1, 2));
  expect(a.x ** 2 + a.y ** 2 + 1.5 * (b.x ** 2 + b.y ** 2)).toBeCloseTo(
    6.5 + 7,
  );
  expect((b.x + 1) / b.y).toBeCloseTo(3 / 4);
});

test('a spring on a bumper gives all its energy to the ball, which goes on to collide', () => {
  const balls = [ball(0, 0, { fixed: true }), ball(1, 0), ball(4, 0)];
  expect(speedsAlongX(runTo(1, { balls, springEnergy: 8 }))).toEqual([0, 0, 4]);
});

test('a fast, small ball does not pass through another', () => {
  const balls = [ball(0, 60, { radius: 0.1 }), ball(1.5, 0, { radius: 0.1 })];
  const [a, b] = runTo(2 / 60, { balls }).balls();
  expect(a).toMatchObject({ position: near(1.3), velocity: near(0) });
  expect(b).toMatchObject({ position: near(2.2), velocity: near(60) });
});

test('a ball hits a target a billion radii away', () => {
  const world = runTo(2e9, { balls: row(0, 1e9) });
  expect(speedsAlongX(world)).toEqual([0, 1]);
});

test.each([
  [1, near(0.2, -3.6), near(1.2, 3.4)],
  [0.5, near(1.4, -2.7), near(0.4, 2.8)],
  [0, near(2.6, -1.8), near(-0.4, 2.2)],
])(
  'a glancing hit with restitution %d changes only the normal parts, once',
  (restitution, a, b) => {
    const balls = [
      ball(0, 5, { mass: 2 }),
      ball([0.8, 0.6], [-2, 1], { mass: 3 }),
    ];
    const world = runTo(1, { balls, restitution });
    expect(world.balls().map(({ velocity }) => velocity)).toEqual([a, b]);
    expect(world.collisions).toBe(1);
  },
);

test('a bumper turns a ball and does not move', () => {
  const bumper = ball([0.8, 0.6], 0, { fixed: true });
  const [a, b] = runTo(1, { balls: [ball(-1, 5), bumper] }).balls();
  expect(a!.velocity).toEqual(near(-1.4, -4.8));
  expect(b).toEqual(bumper);
});

test('a path that only grazes a ball is no hit', () => {
  const world = runTo(10, { balls: [ball(0, 1), ball([3, 1], 0)] });
  expect(world.collisions).toBe(0);
});

test('touching balls with one velocity never collide', () => {
  const world = runTo(1e6, { balls: [ball(0, 0.1), ball(1, 0.1)] });
  expect(world.collisions).toBe(0);
});

test.each([3, 31, 314, 3141, 31415, 314159].map((hits, k) => [100 ** k, hits]))(
  'a wall and two balls of mass ratio %d collide %d times',
  (mass, hits) => {
    const balls = [ball([2, 1], 0), ball([4, 1], -1, { mass })];
    const world = runTo(1000, { balls, box: { width: 1e6, height: 2 } });
    expect(world.collisions).toBe(hits);
  },
);

test.each([
  [1e-10, 1e3, 1e-27],
  [1e7, 1e4, 1e24],
  [1e-30, 1e-30, 1e-30],
  [1e30, 1e30, 1e30],
])(
  'the touching row is the same in units of %d m, %d m/s and %d kg',
  (metre, speed, mass) => {
    const balls = [0, 2, 3].map((x) =>
      ball(x * metre, x === 0 ? speed : 0, { mass, radius: metre / 2 }),
    );
    const world = runTo((5 * metre) / speed, { balls, restitution: 0.5 });
    expect(speedsAlongX(world).map((value) => value / speed)).toEqual(
      [0.203125, 0.234375, 0.5625].map(close),
    );
  },
);

test('a world with no balls runs, and stays empty', () => {
  const world = createWorld({ balls: [] });
  world.advanceTo(1);
  expect(world.balls()).toEqual([]);
});
