import { describe, expect, test } from 'vitest';
import {
  encounterOf,
  normalState,
  totalsOf,
} from '../../src/physics/encounter.ts';
import { close, near, pathsWhere, setup } from './balls.ts';
import { EXTREME_MASSES, STATES } from './states.ts';

test.each(STATES)(
  'balls %s have the outcome “%s” at any mass',
  (_, outcome, numbers) => {
    for (const massB of EXTREME_MASSES) {
      expect(encounterOf(setup({ ...numbers, massB }))).toMatchObject({
        outcome,
        hit: outcome === 'hit',
      });
    }
  },
);

test.each(STATES.filter(([, outcome]) => outcome !== 'hit'))(
  'balls %s keep their velocities exactly',
  (_, __, numbers) => {
    const { collision, balls, impulse } = encounterOf(setup(numbers));
    expect(collision.after).toEqual(balls);
    expect([collision.collided, impulse]).toEqual([false, 0]);
  },
);

test.each(EXTREME_MASSES)(
  'no encounter holds a NaN when B weighs %d kg',
  (massB) => {
    for (const [name, , numbers] of STATES) {
      const encounter = encounterOf(setup({ ...numbers, massB }));
      const all = {
        encounter,
        trial: normalState(encounter.mass, { a: 1, b: -2 }),
        totals: totalsOf(encounter.collision.after),
      };
      expect(pathsWhere(Number.isNaN, all, name)).toEqual([]);
    }
  },
);

describe('a glancing hit of 2 kg on 3 kg along (0.8, 0.6)', () => {
  const angle = (Math.atan2(3, 4) * 180) / Math.PI;
  const encounter = encounterOf(
    setup({
      massA: 2,
      massB: 3,
      vAx: 5,
      vBx: -2,
      vBy: 1,
      angle,
    }),
  );

  test('starts with 5 kg·m/s and 17.5 J along the normal', () => {
    expect(encounter.before).toMatchObject({
      momentum: { a: close(8), b: close(-3), total: close(5) },
      energy: { a: close(16), b: close(1.5), total: close(17.5) },
    });
  });

  test('ends with the same totals, shared differently', () => {
    expect(encounter.after).toMatchObject({
      momentum: { a: close(-4), b: close(9), total: close(5) },
      energy: { a: close(4), b: close(13.5), total: close(17.5) },
    });
  });

  test('ends with (4, 3) kg·m/s and 32.5 J in the whole plane', () => {
    expect(totalsOf(encounter.collision.after)).toMatchObject({
      momentumX: { total: close(4) },
      momentumY: { total: close(3) },
      energy: { total: close(32.5) },
    });
  });

  test('has an impulse of 12 kg·m/s, and draws the normal parts in its plane', () => {
    expect(encounter).toMatchObject({
      impulse: close(12),
      plane: { before: near(4, -1), other: near(-2, 3) },
    });
  });

  test('adds up a trial whether or not it keeps the laws', () => {
    expect(normalState(encounter.mass, { a: 1, b: 2 })).toMatchObject({
      momentum: { total: 8 },
      energy: { total: 7 },
    });
  });
});

test('an aimed ball hits when it has crossed the gap', () => {
  expect(encounterOf(setup({ vAx: 2, gap: 1 }))).toMatchObject({
    wait: close(0.5),
    balls: [{ position: near(1) }, { position: near(1.5) }],
  });
});

test('a miss waits until the balls are nearest', () => {
  expect(encounterOf(setup({ vAx: 2, gap: 1.5, angle: 60 })).wait).toBeCloseTo(
    0.5,
    12,
  );
});

test('a wall at rest returns the ball, and holds no momentum or energy', () => {
  expect(
    encounterOf(setup({ massA: 2, massB: Infinity, vAx: 3 })),
  ).toMatchObject({
    impulse: 12,
    after: {
      velocity: { a: -3, b: 0 },
      momentum: { b: 0 },
      energy: { total: 9 },
    },
  });
});

test('a massless ball leaves at twice the speed, for no impulse', () => {
  expect(encounterOf(setup({ massB: 0, vAx: 3 }))).toMatchObject({
    impulse: 0,
    topSpeed: 6,
    after: { velocity: { a: 3, b: 6 } },
  });
});
