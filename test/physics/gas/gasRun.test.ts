import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { gasAfter, GasRun } from '../../../src/physics/gas/gasRun.ts';
import { boxOf, gasOf, gasScene } from '../../../src/physics/gas/gasScene.ts';
import { logSlope } from '../../../src/physics/gas/grainLog.ts';
import {
  equalShare,
  expectedSquaredDisplacement,
  hitRate,
  speedDensity,
} from '../../../src/physics/gas/theory.ts';
import { collide, createWorld } from '../../../src/physics/index.ts';
import { close } from '../balls.ts';
import { GAS_SETUP } from '../setups.ts';
import { totalEnergy } from '../world/measure.ts';

const gas = (numbers) => gasOf({ ...GAS_SETUP, ...numbers });

test('any gas that the controls allow can be laid out, with the energy asked for', () => {
  const allowed = fc.record({
    discs: fc.integer({ min: 2, max: 300 }),
    grains: fc.integer({ min: 0, max: 20 }),
    grainMass: fc.integer({ min: 4, max: 100 }),
    crowding: fc.integer({ min: 3, max: 40 }),
    boxShape: fc.integer({ min: 10, max: 30 }).map((tenths) => tenths / 10),
    unfair: fc.boolean(),
  });
  fc.assert(
    fc.property(allowed, (numbers) => {
      const setup = gas({ ...numbers, discSpeed: 2 });
      const scene = gasScene(setup);
      expect(totalEnergy(createWorld(scene).balls())).toEqual(
        close(2 * numbers.discs),
      );
      expect(scene.box.width).toEqual(close(boxOf(setup).width));
    }),
  );
});

test('a run and its measurements are the same however it is cut into frames', () => {
  const setup = gas({ discs: 150, grains: 2, grainMass: 9, discSpeed: 10 });
  const sliced = new GasRun(setup);
  for (let time = 0; time < 3; time += 0.007) {
    while (sliced.workTowards(time));
    sliced.frame();
  }
  while (sliced.workTowards(3));
  expect(sliced.frame()).toEqual(gasAfter(setup, 3));
});

describe('speeds', () => {
  test('start in one bar, 1 − 1/e from the curve or nearly', () => {
    const { shares, offCurve } = gasAfter(gas({ discs: 500 }), 0).speeds;
    expect(Math.max(...shares)).toBe(1);
    // The bar runs from 16/17 to 18/17 of the rms speed.
    expect(offCurve).toEqual(close(1 - Math.exp(-((16 / 17) ** 2))));
  });

  test.each([false, true])(
    'settle on the curve, with unfair set to %s',
    (unfair) => {
      const { offCurve } = gasAfter(gas({ discs: 2000, unfair }), 3).speeds;
      expect(offCurve).toBeLessThan(0.04);
    },
  );

  test('in theory, peak at the rms speed over √2', () => {
    const setup = gas({ discSpeed: Math.SQRT2 });
    expect(equalShare(setup)).toEqual(close(1));
    expect(speedDensity(setup, 1)).toEqual(close(Math.exp(-0.5)));
  });
});

describe('grains', () => {
  const setup = gas({
    discs: 2000,
    discSpeed: 15,
    crowding: 10,
    grains: 12,
    grainMass: 12,
  });
  const { grains } = gasAfter(setup, 40);

  test('get the same mean energy as a disc', () => {
    expect(grains.mean.disc / (15 ** 2 / 2)).toBeCloseTo(1, 1);
    expect(Math.abs(grains.mean.grain / grains.mean.disc - 1)).toBeLessThan(
      0.1,
    );
  });

  test('coast at first, and later diffuse', () => {
    expect(Math.abs(grains.slopes.early - 2)).toBeLessThan(0.06);
    expect(Math.abs(grains.slopes.late - 1)).toBeLessThan(0.3);
  });

  test('are struck as often as Enskog’s theory says, and wander as Fürth’s formula does', () => {
    const rate = hitRate(setup, { mass: 12, radius: Math.sqrt(12) / 4 });
    expect(Math.abs(grains.hits / 40 / rate - 1)).toBeLessThan(0.12);
    for (const { x, y } of grains.wander.filter(({ x }) => x <= 1))
      expect(
        Math.abs(y / expectedSquaredDisplacement(setup, x) - 1),
      ).toBeLessThan(0.15);
  });

  test('leave a record of fixed size, however long the run', () => {
    const sizes = (seconds) => {
      const { trail, energies, wander } = gasAfter(
        gas({ discs: 10, grains: 1 }),
        seconds,
      ).grains;
      return [trail.length, energies.length, wander.length];
    };
    expect(sizes(600)).toEqual(sizes(60));
  });

  test('a power law has its power for a slope', () => {
    expect(logSlope([1, 2, 5].map((x) => ({ x, y: 7 * x ** 1.5 })))).toEqual(
      close(1.5),
    );
  });
});

describe('a reversed gas', () => {
  const homingAfter = (turnAfter) =>
    gasAfter(gas({ discs: 600, crowding: 8, turnAfter }), 1000).homing;

  test('comes home after a few collisions, retracing its own history', () => {
    const { home, history } = homingAfter(5);
    expect(home).toBe(1);
    const shares = history.map(({ y }) => y);
    expect(shares).toEqual(shares.toReversed());
    expect(Math.min(...shares)).toBeLessThan(0.7);
  });

  test('is lost after many', () => {
    expect(homingAfter(20).home).toBeLessThan(0.05);
  });
});

test('a watched disc is caught touching another, with the velocities that it came in with', () => {
  const setup = gas({ discs: 40 });
  const run = new GasRun(setup);
  run.watch(gasScene(setup).balls[7].position);
  expect(run.frame().watched).toBe(7);
  while (run.workTowards(100));
  const { caught, positions, time } = run.frame();
  expect(caught.map(({ position }) => Math.fround(position.x))).toContain(
    positions[14],
  );

  const { distance, collided, after } = collide(...caught);
  expect([distance, collided]).toEqual([close(0.5), true]);
  const world = createWorld(gasScene(setup));
  world.advanceTo(time);
  for (const { velocity } of after)
    expect(world.balls().map((ball) => ball.velocity.x)).toContainEqual(
      close(velocity.x),
    );
});
