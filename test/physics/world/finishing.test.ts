import { expect, test } from 'vitest';
import { createWorld, type Ball } from '../../../src/physics/index.ts';
import { createGas } from '../../../src/physics/world/gas.ts';
import { ball, close, near } from '../balls.ts';
import { totalEnergy } from './measure.ts';
import { deepestOverlap, mixedScene, runTo, speedsAlongX } from './scenes.ts';

const box = { width: 10, height: 4 };
const wedged = [ball([0.5, 2], 1), ball([1.5, 2], 0, { fixed: true })];

/** A triangle of touching balls, and one that heads for its tip at 5 m/s. */
function rack(rows: number): Ball[] {
  const balls = [ball(-3, 5)];
  for (let row = 0; row < rows; row++) {
    for (let place = 0; place <= row; place++) {
      balls.push(ball([(row * Math.sqrt(3)) / 2, place - row / 2], 0));
    }
  }
  return balls;
}

test('an elastic ball wedged between a wall and a bumper is refused as jammed', () => {
  const world = createWorld({ balls: wedged, box });
  expect(() => world.advanceTo(1)).toThrow(
    'balls[0] is jammed at t = 0: it keeps colliding with no room to move',
  );
});

test('a jammed world can still be read, and stays jammed', () => {
  const world = createWorld({ balls: wedged, box });
  expect(() => world.advanceTo(1)).toThrow('jammed');
  expect(world.balls()[0]!.position).toEqual({ x: 0.5, y: 2 });
  expect(() => world.advanceTo(2)).toThrow('jammed');
});

test.each([0, 0.5, 0.9])(
  'a wedged ball with restitution %d comes to rest',
  (restitution) => {
    const world = runTo(1, { balls: wedged, box, restitution });
    expect(world.balls()[0]).toMatchObject({
      position: near(0.5, 2),
      velocity: near(0),
    });
  },
);

test('a ball driven into the crack between a wall and a bumper comes out again', () => {
  const bumper = ball([50, 40.999], 0, { fixed: true, radius: 40 });
  const balls = [ball([40, 0.5], 1), bumper];
  const world = runTo(30, { balls, box: { width: 100, height: 100 } });
  expect(world.balls()[0]!.position.x).toBeLessThan(40);
  expect(totalEnergy(world.balls())).toEqual(close(0.5));
});

test('a box exactly as high as its balls is a track', () => {
  const balls = [ball([1, 0.5], 1), ball([3, 0.5], 0)];
  const world = runTo(2, { balls, box: { width: 10, height: 1 } });
  expect(speedsAlongX(world)).toEqual([0, 1]);
});

test.each([0, 1e-12, 1e-8])(
  'a ball that moves across a box with %d to spare is refused as jammed',
  (spare) => {
    const balls = [ball([2, 0.5], [1, 1])];
    const box = { width: 10, height: 1 + spare };
    expect(() => runTo(1, { balls, box })).toThrow('balls[0] is jammed');
  },
);

test('a ball with a little room rattles once for each width of the gap', () => {
  const box = { width: 1 + 2 ** -14, height: 1 };
  const world = runTo(1, { balls: [ball([0.5, 0.5], 1)], box });
  expect(world.collisions).toBe(2 ** 14);
});

test('a row that touches both walls is refused as jammed', () => {
  const balls = [0.5, 1.5, 2.5].map((x) => ball([x, 2], x === 0.5 ? 1 : 0));
  const box = { width: 3, height: 4 };
  expect(() => runTo(1, { balls, box })).toThrow('is jammed at t = 0');
});

test.each([1e6, 1e11])(
  'a row that touches both walls is jammed even with a ball of %d kg in it',
  (mass) => {
    const balls = [
      ball([0.5, 2], 0),
      ball([1.5, 2], -1, { mass }),
      ball([2.5, 2], 0),
    ];
    const world = createWorld({ balls, box: { width: 3, height: 4 } });
    expect(() => world.advanceTo(1, { maxCollisions: 6e6 })).toThrow(
      'is jammed at t = 0',
    );
  },
  30_000,
);

test('1 kg between a wall and 10¹³ kg is no jam, and collides π√10¹³ times', () => {
  const balls = [ball([0.75, 2], 0), ball([2, 2], -1, { mass: 1e13 })];
  const world = runTo(10, { balls, box: { width: 100, height: 4 } });
  expect(world.collisions).toBe(9_934_588);
  expect(speedsAlongX(world)[1]).toBeCloseTo(1);
}, 30_000);

test('a squeeze against a bumper is no jam, even with no gap from the start', () => {
  const bumper = ball(0, 0, { fixed: true });
  const balls = [bumper, ball(1, 0), ball(2, -1, { mass: 1e11 })];
  expect(runTo(0, { balls }).collisions).toBe(993_458);
});

test('a ball too heavy for its velocity to change is still seen to give way', () => {
  const balls = [ball([0.5, 2], 0), ball([1.5, 2], -1, { mass: 1e30 })];
  const world = createWorld({ balls, box });
  expect(world.advanceTo(1, { maxCollisions: 800_000 }).done).toBe(false);
});

test('a heavy ball that crushes a light one against a wall does not stall', () => {
  const balls = [ball([2, 2], 0), ball([4, 2], -1, { mass: 1000 })];
  const world = runTo(20, { balls, box, restitution: 0 });
  expect(deepestOverlap(world.balls(), box)).toBeLessThan(1e-9);
});

test.each([1, 0.9, 0.3, 0])(
  'a touching rack breaks with restitution %d, and keeps its momentum',
  (restitution) => {
    const world = runTo(10, { balls: rack(10), restitution });
    expect(speedsAlongX(world).reduce((a, b) => a + b)).toEqual(close(5));
    expect(deepestOverlap(world.balls(), undefined)).toBeLessThan(1e-9);
  },
);

test('a rack of thousands is no jam, however many hits it takes to break', () => {
  const world = runTo(1, { balls: rack(100) });
  expect(totalEnergy(world.balls())).toEqual(close(12.5));
});

test.each([0.6, 0.2, 0])(
  'a gas with restitution %d cools without stalling or overlapping',
  (restitution) => {
    const gas = createGas({ count: 400, areaFraction: 0.4 });
    const world = runTo(20, { ...gas, restitution });
    expect(totalEnergy(world.balls())).toBeLessThan(
      totalEnergy(gas.balls) / 10,
    );
    expect(deepestOverlap(world.balls(), gas.box)).toBeLessThan(1e-9);
  },
);

test('mixed scenes with bumpers and no bounce at all run to the end', () => {
  for (let seed = 0; seed < 40; seed++) {
    const scene = { ...mixedScene(seed, 30), restitution: 0 };
    const world = runTo(200, scene);
    expect(deepestOverlap(world.balls(), scene.box)).toBeLessThan(1e-9);
  }
});

test('a gas with no box flies apart, and any later time is then within reach', () => {
  const { balls } = createGas({ count: 3000 });
  const world = runTo(1e15, { balls });
  expect(totalEnergy(world.balls()) / totalEnergy(balls)).toEqual(close(1));
});
