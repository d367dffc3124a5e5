import { expect, test } from 'vitest';
import {
  halfSine,
  restTime,
  runCushion,
  runPulse,
  trapezium,
} from '../../src/physics/pulse.ts';

test('0.15 kg from 12 to −8 m/s in 4 ms: −3.0 N·s, a mean of 750 N and a peak of 1178 N', () => {
  const { after, meanForce, pulse } = runCushion(0.15, 12, -8, 0.004);
  expect(after.impulse).toBeCloseTo(-3, 12);
  expect(after.velocity).toBeCloseTo(-8, 12);
  expect(meanForce).toBeCloseTo(-750, 9);
  expect(pulse.peakForce).toBeCloseTo(-1178, 0);
});

test('a stop from 10 m/s in 75 ms covers the distance of the mean speed', () => {
  const run = runCushion(70, -10, 0, 0.075);
  expect(run.at(restTime(run)).position).toBeCloseTo(-0.375, 9);
});

test('an elastic bounce turns at the peak, and ends where it began', () => {
  const run = runCushion(0.4, -7, 7, 0.01);
  expect(restTime(run)).toBeCloseTo(0.005, 12);
  expect(run.after.position).toBeCloseTo(0, 12);
});

test.each([
  ['a half sine', halfSine(2.2, 0.013)],
  ['a trapezium', trapezium(350, [0.003, 0.007, 0.016])],
  ['a triangle', trapezium(400, [0.005, 0.005, 0.015])],
  ['a rectangle', trapezium(100, [0, 0.01, 0.01])],
])('under %s, the ball obeys F = ma', (_, pulse) => {
  const { at } = runPulse(0.3, -5, pulse);
  const dt = 1e-6;
  let [x, v] = [0, -5];
  for (let step = 0; step < 20_000; step++) {
    const gain = (at((step + 0.5) * dt).force / 0.3) * dt;
    x += (v + gain / 2) * dt;
    v += gain;
  }
  expect(at(0.02).velocity).toBeCloseTo(v, 6);
  expect(at(0.02).position).toBeCloseTo(x, 7);
});
