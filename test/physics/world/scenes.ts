import type { Ball, Scene, World } from '../../../src/physics/index.ts';
import { createWorld } from '../../../src/physics/index.ts';
import { seededRandom } from '../../../src/physics/world/random.ts';
import { length, subtract } from '../../../src/physics/vec.ts';
import { ball } from '../balls.ts';

export function runTo(time: number, scene: Scene): World {
  const world = createWorld(scene);
  world.advanceTo(time);
  return world;
}

export function speedsAlongX(world: World): number[] {
  return world.balls().map(({ velocity }) => velocity.x);
}

function gapBetween(a: Ball, b: Ball): number {
  return length(subtract(a.position, b.position)) - a.radius - b.radius;
}

/** Balls of mixed masses and sizes, a few of them large or fixed, in a box. */
export function mixedScene(seed: number, count: number): Scene {
  const random = seededRandom(seed);
  const between = (low: number, high: number) => low + (high - low) * random();
  const width = Math.sqrt(count) * between(2.5, 5);
  const height = Math.sqrt(count) * between(2.5, 5);
  const balls: Ball[] = [];
  while (balls.length < count) {
    const radius = between(0.2, random() < 0.1 ? Math.sqrt(count) / 2 : 0.7);
    const fixed = random() < 0.1;
    const next = ball(
      [between(radius, width - radius), between(radius, height - radius)],
      fixed ? 0 : [between(-3, 3), between(-3, 3)],
      { radius, fixed, mass: 10 ** between(-1, 1) },
    );
    if (balls.every((other) => gapBetween(next, other) > 0)) balls.push(next);
  }
  return { balls, box: { width, height } };
}

/** The furthest that any ball reaches into another, or into a wall. */
export function deepestOverlap(balls: Ball[], box: Scene['box']): number {
  let least = 0;
  balls.forEach((a, index) => {
    const { x, y } = a.position;
    if (box) {
      const toWall = Math.min(x, y, box.width - x, box.height - y);
      least = Math.min(least, toWall - a.radius);
    }
    for (const b of balls.slice(0, index)) {
      least = Math.min(least, gapBetween(a, b));
    }
  });
  return -least;
}

export function furthestApart(some: Ball[], others: Ball[]): number {
  const distances = some.map(({ position }, index) =>
    length(subtract(position, others[index]!.position)),
  );
  return Math.max(...distances);
}
