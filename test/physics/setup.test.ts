import { expect, test } from 'vitest';
import { encounterOf } from '../../src/physics/encounter.ts';
import {
  atContact,
  ballsOf,
  beforeContact,
  withNormalParts,
} from '../../src/physics/setup.ts';
import { close, near, setup, xy } from './balls.ts';
import { EXTREME_MASSES, STATES } from './states.ts';

test.each(EXTREME_MASSES)(
  'balls with no gap touch when B weighs %d kg',
  (massB) => {
    const [a, b] = ballsOf(setup({ massB, angle: 90 }));
    expect(b.position.y - a.position.y).toBeCloseTo(a.radius + b.radius, 12);
    expect(Math.min(a.radius, b.radius)).toBeGreaterThan(0);
  },
);

test('the heavier ball is the larger', () => {
  const [a, b] = ballsOf(setup({ massB: 3 }));
  expect(b.radius).toBeGreaterThan(a.radius);
});

test('a shot off centre by half the reach makes contact at 30°', () => {
  const angle = (Math.asin(0.25 / 2) * 180) / Math.PI;
  expect(atContact(setup({ vAx: 1, gap: 1.5, angle }))).toMatchObject({
    angle: close(30),
    gap: 0,
  });
});

test('balls that would miss are slid together', () => {
  expect(atContact(setup({ vAx: 1, gap: 1, angle: 70 }))).toMatchObject({
    angle: 70,
    gap: 0,
  });
});

test('winding back from contact and forward again finds the same normal', () => {
  const earlier = beforeContact(setup({ vAx: 5, vBx: -2, vBy: 1, angle: 37 }));
  expect(earlier.gap).toBeGreaterThan(1);
  expect(atContact(earlier).angle).toBeCloseTo(37, 10);
});

test.each(
  STATES.filter(([, outcome]) => outcome !== 'miss' && outcome !== 'parting'),
)(
  'balls %s keep the outcome “%s” when wound back or forward',
  (_, outcome, numbers) => {
    expect(encounterOf(beforeContact(setup(numbers))).outcome).toBe(outcome);
    expect(encounterOf(atContact(setup(numbers))).outcome).toBe(outcome);
  },
);

test('parting balls are set apart on the same normal', () => {
  const earlier = beforeContact(setup({ vAx: -1, angle: 20 }));
  expect(earlier.angle).toBe(20);
  expect(earlier.gap).toBeGreaterThan(0);
});

test('new normal parts leave the tangent parts alone', () => {
  const upright = setup({ vAx: 1, vAy: 2, vBx: 3, vBy: 4, angle: 90 });
  expect(withNormalParts(upright, xy([7, -8]))).toEqual([
    near(1, 7),
    near(3, -8),
  ]);
});
