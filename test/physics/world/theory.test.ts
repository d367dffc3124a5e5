import { expect, test } from 'vitest';
import type { Ball } from '../../../src/physics/index.ts';
import { length, scale } from '../../../src/physics/vec.ts';
import { Engine } from '../../../src/physics/world/engine.ts';
import { createGas } from '../../../src/physics/world/gas.ts';
import { distanceFromDistribution, HitMeter } from './measure.ts';
import { furthestApart, runTo } from './scenes.ts';

const count = 1000;
const areaFraction = 0.2;
const gas = createGas({ count, areaFraction, speed: 30 });

// Mass 1 and diameter 2. In a plane, kT is the mean kinetic energy.
const kT = 30 ** 2 / 2;
const density = areaFraction / Math.PI;
const henderson = (1 + areaFraction ** 2 / 8) / (1 - areaFraction) ** 2;
const contact = (henderson - 1) / (2 * areaFraction);
const enskog = 2 * density * 2 * contact * Math.sqrt(Math.PI * kT);
const rayleigh = (speed: number) => 1 - Math.exp(-(speed ** 2) / (2 * kT));

const SECONDS = 30;
const meter = new HitMeter();
const engine = new Engine(gas);
engine.advanceTo(1);
engine.onHit = meter.record;
engine.advanceTo(1 + SECONDS);

test("the pressure on the walls is within 3% of Henderson's", () => {
  const ratio = meter.pressure(gas.box, SECONDS) / (henderson * density * kT);
  expect(Math.abs(ratio - 1)).toBeLessThan(0.03);
});

test("the collision rate is within 2% of Enskog's", () => {
  const ratio = meter.collisionRate(count, SECONDS) / enskog;
  expect(Math.abs(ratio - 1)).toBeLessThan(0.02);
});

test('equal speeds spread into the Rayleigh distribution in ten collisions a disc', () => {
  const distance = (balls: Ball[]) =>
    distanceFromDistribution(
      balls.map(({ velocity }) => length(velocity)),
      rayleigh,
    );
  // At the start, all sit where theory has 1 − 1/e below them.
  expect(distance(gas.balls)).toBeCloseTo(1 - 1 / Math.E);
  expect(distance(runTo(10 / enskog, gas).balls())).toBeLessThan(0.06);
});

function missAfterReversal(collisionsEach: number): number {
  const seconds = collisionsEach / enskog;
  const balls = runTo(seconds, gas)
    .balls()
    .map((ball) => ({ ...ball, velocity: scale(ball.velocity, -1) }));
  return furthestApart(runTo(seconds, { ...gas, balls }).balls(), gas.balls);
}

test('reversed after ten collisions a disc, the gas finds its way back', () => {
  expect(missAfterReversal(10)).toBeLessThan(0.001);
});

test('reversed after twenty, rounding has grown and the way is lost', () => {
  expect(missAfterReversal(20)).toBeGreaterThan(1);
});
