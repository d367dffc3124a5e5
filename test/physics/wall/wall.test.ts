import fc from 'fast-check';
import { expect, test } from 'vitest';
import { heavierFor, WallCount } from '../../../src/physics/wall/wallCount.ts';
import {
  afterNextHit,
  FIRST_CONTACT,
  secondsAt,
  simulateWall,
  wallAt,
} from '../../../src/physics/wall/wallRun.ts';

const PACINGS = ['wall', 'hops'] as const;
const masses = fc.integer({ min: 1, max: 20_000 });

test.each([3, 31, 314, 3141, 31415, 314159, 3141592])(
  'hundredfold masses count out %i',
  (count) => {
    const counter = new WallCount(heavierFor(String(count).length));
    while (!counter.finished) counter.advance(5000);
    expect(counter.count).toBe(count);
  },
);

test('the count is the last whole number below π over the angle (Galperin 2003)', () => {
  fc.assert(
    fc.property(masses, (heavier) => {
      const arcs = Math.PI / Math.atan(heavier ** -0.5);
      expect(simulateWall(heavier).length - 1).toBe(Math.ceil(arcs - 1e-9) - 1);
    }),
  );
});

test('where the arcs close the circle exactly, rounding adds no collision', () => {
  // The angle is 30°, so B is left at rest after five.
  expect(simulateWall(3)).toHaveLength(1 + 5);
});

test('equal masses swap, bounce and swap back', () => {
  expect(
    simulateWall(1).map(({ time, velocity: { a, b } }) => [time, a, b]),
  ).toEqual(
    [
      [0, 1, 0],
      [0.9, 0, 1],
      [1.4, 0, -1],
      [1.9, -1, 0],
    ].map((row) => row.map((value) => expect.closeTo(value, 12))),
  );
});

test('progress is the share of the collisions that are done', () => {
  const counter = new WallCount(1e6);
  counter.advance(1000);
  expect(counter.progress).toBeCloseTo(1000 / 3141, 2);
});

test.each(PACINGS)(
  'paced as %s, playback shows B between A and the wall, and ends after the last hit',
  (pacing) => {
    fc.assert(
      fc.property(
        masses,
        fc.double({ min: -1, max: 1, noNaN: true }),
        (heavier, playback) => {
          const run = simulateWall(heavier);
          const at = (time) => wallAt(run, secondsAt(run, pacing, time));
          const { gap, velocity } = at(playback);
          expect(gap.b).toBeGreaterThan(-1e-9);
          expect(gap.a - gap.b).toBeGreaterThan(-1e-9);
          expect(velocity.a ** 2 + velocity.b ** 2 / heavier).toBeCloseTo(
            1,
            12,
          );
          expect(at(FIRST_CONTACT).count).toBe(0);
          expect(at(1).count).toBe(run.length - 1);
        },
      ),
    );
  },
);

test.each(PACINGS)(
  'paced as %s, stepping takes one collision at a time',
  (pacing) => {
    const run = simulateWall(10_000);
    let playback = -1;
    for (let count = 1; count <= 314; count++) {
      playback = afterNextHit(run, pacing, playback);
      expect(wallAt(run, secondsAt(run, pacing, playback)).count).toBe(count);
    }
    expect(afterNextHit(run, pacing, playback)).toBe(1);
  },
);
