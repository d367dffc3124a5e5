import { describe, expect, test } from 'vitest';
import {
  bulletSpeedFor,
  runPendulum,
} from '../../src/physics/systems/pendulum.ts';
import { runStack } from '../../src/physics/systems/stack.ts';
import {
  runCollision,
  runRecoil,
  systemMomentum,
} from '../../src/physics/systems/trackRun.ts';
import { kineticEnergy } from '../../src/physics/totals.ts';

const BALLS = { a: true, b: true, earth: false };

test('15 J between 2 kg and 3 kg at rest gives −3 and 2 m/s, with 9 J and 6 J', () => {
  const { mass, end } = runRecoil({ a: 2, b: 3 }, 15);
  expect(end.velocity.a).toBeCloseTo(-3, 3);
  expect(end.velocity.b).toBeCloseTo(2, 3);
  expect(kineticEnergy(mass, end.velocity).a).toBeCloseTo(9, 3);
  expect(kineticEnergy(mass, end.velocity).b).toBeCloseTo(6, 3);
});

test('in a recoil, the centre of mass stays put and the energy is all accounted for', () => {
  const { mass, states } = runRecoil({ a: 4, b: 0.01 }, 2000);
  const moment = ({ position }) => 4 * position.a + 0.01 * position.b;
  for (const state of states) {
    expect(moment(state)).toBeCloseTo(moment(states[0]), 9);
    const energy =
      kineticEnergy(mass, state.velocity).total + state.storedEnergy;
    expect(energy / 2000).toBeCloseTo(1, 3);
  }
});

describe('1 kg at 3 m/s on 2 kg at rest', () => {
  const mass = { a: 1, b: 2 };

  test('leaves them at −1 and 2 m/s', () => {
    const { end, contact } = runCollision(mass, 3);
    expect(end.velocity.a).toBeCloseTo(-1, 3);
    expect(end.velocity.b).toBeCloseTo(2, 3);
    expect(contact.impulse).toBeCloseTo(4, 3);
  });

  test('has −5 kg·m/s after a wall, and the Earth has the other 8', () => {
    const { end, states } = runCollision(mass, 3, { hasWall: true });
    expect(systemMomentum(mass, end, BALLS)).toBeCloseTo(-5, 3);
    for (const state of states)
      expect(
        systemMomentum(mass, state, { ...BALLS, earth: true }),
      ).toBeCloseTo(3, 9);
  });
});

test('friction of 1 N on each of two sliding balls takes 2 kg·m/s in each second', () => {
  const mass = { a: 2, b: 1 };
  const { contact, end } = runCollision(mass, 3, { friction: 1, hard: true });
  const total = (state) => systemMomentum(mass, state, BALLS);
  expect(total(contact.start)).toBeCloseTo(6 - contact.start.time, 9);
  expect(total(contact.end) - total(end)).toBeCloseTo(
    2 * (end.time - contact.end.time),
    9,
  );
});

test('friction stops a ball, and does not reverse it', () => {
  const { end } = runCollision({ a: 2, b: 1 }, 3, { friction: 4, hard: true });
  expect(end.velocity.a).toBeCloseTo(0, 12);
  expect(end.velocity.b).toBeCloseTo(0, 12);
});

describe('10 g that sticks in 1.99 kg, which rises 0.20 m', () => {
  const mass = { a: 0.01, b: 1.99 };
  const run = runPendulum(mass, bulletSpeedFor(mass, 0.2));

  test('arrived at 396 m/s, and moved on at 1.980 m/s', () => {
    expect(run.before.velocity.a).toBeCloseTo(396, 0);
    expect(run.joined.velocity.b).toBeCloseTo(1.98, 3);
    expect(run.top.position.y).toBeCloseTo(0.2, 12);
  });

  test('conserves momentum all through the collision, and makes no heat in the swing', () => {
    for (const fraction of [0.1, 0.6, 1]) {
      expect(run.collision(fraction).momentum.total).toBeCloseTo(3.96, 2);
      // Heat takes the block's share of the total mass, of ½ × 0.01 × 395.98² = 784 J.
      expect(run.swing(fraction).heat).toBeCloseTo(784 * 0.995, 6);
    }
  });
});

test('a small swing is simple harmonic', () => {
  const { swing, top } = runPendulum({ a: 0.01, b: 5 }, 5);
  expect(swing(1 / 3).position.x / top.position.x).toBeCloseTo(0.5, 4);
});

test('a ball on one three times as heavy rises 4 times as high, and the lower one stops', () => {
  const { stages, rise, duration, heightsAt } = runStack(3, 1.5);
  expect(stages[2].a).toBeCloseTo(0, 12);
  expect(rise).toBeCloseTo(6, 12);
  expect(heightsAt(duration).b).toBeCloseTo(6, 12);
  expect(heightsAt(duration).a).toBeCloseTo(0, 12);
});

test('on a very heavy ball, it rises 9 times as high', () => {
  expect(runStack(1e6, 2).rise).toBeCloseTo(18, 3);
});
