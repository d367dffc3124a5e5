import { expect, test } from 'vitest';
import { createWorld, type Scene } from '../../../src/physics/index.ts';
import { createGas } from '../../../src/physics/world/gas.ts';
import { seededRandom } from '../../../src/physics/world/random.ts';
import { totalEnergy } from './measure.ts';
import { runAllPairs } from './reference.ts';
import { deepestOverlap, furthestApart, mixedScene, runTo } from './scenes.ts';

/** Starts in one corner of its box, so the first grid soon stops suiting it. */
function releasedGas(): Scene {
  const { balls, box } = createGas({ count: 400, areaFraction: 0.5 });
  return { balls, box: { width: 5 * box.width, height: 3 * box.height } };
}

test.each([
  { count: 8, restitution: 1, walls: true, scenes: 100 },
  { count: 8, restitution: 0.7, walls: true, scenes: 100 },
  {
    count: 8,
    restitution: 0.9,
    wallRestitution: 0.8,
    walls: true,
    scenes: 100,
  },
  { count: 12, restitution: 1, walls: false, scenes: 100 },
  { count: 60, restitution: 0.9, walls: true, scenes: 10 },
])(
  'the engine agrees with trying all pairs: $count balls, restitution $restitution, walls $walls',
  ({ count, walls, scenes, ...restitutions }) => {
    let collisions = 0;
    for (let seed = 0; seed < scenes; seed++) {
      const { balls, box } = mixedScene(seed, count);
      const scene = { balls, ...restitutions, box: walls ? box : undefined };
      const expected = runAllPairs(scene, 2);
      const world = runTo(2, scene);
      expect(world.collisions).toBe(expected.collisions);
      expect(furthestApart(world.balls(), expected.balls)).toBeLessThan(1e-6);
      collisions += expected.collisions;
    }
    expect(collisions).toBeGreaterThan(200);
  },
);

const SCENES: [string, Scene][] = [
  ['a gas', createGas({ count: 200 })],
  [
    'a gas with a grain',
    createGas({ count: 300, grain: { radius: 10, mass: 25 } }),
  ],
  ['a dense gas', createGas({ count: 196, areaFraction: 0.75, speed: 3 })],
  ['a collapsing gas', { ...createGas({ count: 200 }), restitution: 0.1 }],
  ['a gas let into a larger box', releasedGas()],
  ['a gas with no box', { balls: createGas({ count: 400 }).balls }],
  ['a mixture with bumpers', mixedScene(1, 200)],
];

test.each(SCENES)(
  '%s is the same to the last bit when cut into 300 uneven slices',
  (_, scene) => {
    const random = seededRandom(7);
    const times = Array.from({ length: 299 }, () => 10 * random());
    const sliced = createWorld(scene);
    for (const time of [...times.sort((a, b) => a - b), 10]) {
      sliced.advanceTo(time);
      sliced.balls();
    }
    const whole = runTo(10, scene);
    expect(sliced.balls()).toEqual(whole.balls());
    expect(sliced.collisions).toBe(whole.collisions);
  },
);

test.each(SCENES)('in %s, nothing overlaps or leaves the box', (_, scene) => {
  const world = createWorld(scene);
  for (let frame = 1; frame <= 100; frame++) {
    world.advanceTo(frame / 15);
    expect(deepestOverlap(world.balls(), scene.box)).toBeLessThan(1e-9);
  }
});

test.each([
  ['equal', createGas({ count: 100, areaFraction: 0.5 })],
  ['unequal', mixedScene(3, 30)],
])(
  'energy drifts by less than 1e-12 in a million collisions of %s masses',
  (_, scene) => {
    const world = createWorld(scene);
    for (let time = 1; world.collisions < 1e6; time++) world.advanceTo(time);
    const drift = totalEnergy(world.balls()) / totalEnergy(scene.balls) - 1;
    expect(Math.abs(drift)).toBeLessThan(1e-12);
  },
);
