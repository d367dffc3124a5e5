import { describe, expect, test } from 'vitest';
import { encounterOf } from '../../src/physics/encounter.ts';
import {
  ballsAt,
  trackAt,
  withTrialOutcome,
} from '../../src/physics/motion.ts';
import { close, near, pathsWhere, setup } from './balls.ts';
import { EXTREME_MASSES, STATES } from './states.ts';

const TIMES = [-1, -0.5, -0.1, 0, 0.1, 0.5, 1];
const MODELS = ['rigid', 'spring'] as const;

describe.each(EXTREME_MASSES)('when B weighs %d kg', (massB) => {
  const frames = STATES.flatMap(([name, , numbers]) => {
    const encounter = encounterOf(setup({ ...numbers, massB }));
    return TIMES.map((time) => ({
      name: `${name} at ${time}`,
      table: ballsAt(encounter, time),
      tracks: [
        ...MODELS.map((model) => trackAt(encounter, time, model)),
        trackAt(withTrialOutcome(encounter, 1), time, 'rigid'),
      ],
    }));
  });

  test('nothing on the table or the track is ever NaN', () => {
    expect(
      frames.flatMap((frame) => pathsWhere(Number.isNaN, frame, frame.name)),
    ).toEqual([]);
  });

  test('every position and velocity is finite', () => {
    const infinite = frames.flatMap((frame) =>
      pathsWhere((value) => !Number.isFinite(value), frame, frame.name),
    );
    expect(infinite.filter((path) => /position|velocity/.test(path))).toEqual(
      [],
    );
  });

  test('the balls on the table never overlap', () => {
    const overlapping = frames.filter(({ table: [a, b] }) => {
      const distance = Math.hypot(
        b.position.x - a.position.x,
        b.position.y - a.position.y,
      );
      return distance < a.radius + b.radius - 1e-12;
    });
    expect(overlapping.map(({ name }) => name)).toEqual([]);
  });
});

test.each([
  [-1, 0, 1.5, 2],
  [0, 1, 1.5, 2],
  [1, 1, 2.5, 0],
])(
  'at playback time %d, A is at %d m and its equal target at %d m',
  (time, a, b, speed) => {
    expect(ballsAt(encounterOf(setup({ vAx: 2, gap: 1 })), time)).toMatchObject(
      [{ position: near(a), velocity: near(speed) }, { position: near(b) }],
    );
  },
);

test('a ball that starts at its nearest to the other is seen to move', () => {
  const encounter = encounterOf(setup({ vAx: 1, vAy: -1, angle: 45, gap: 1 }));
  expect(ballsAt(encounter, -1)[0].position).toEqual(near(0, 0));
  expect(ballsAt(encounter, 1)[0].position.x).toBeGreaterThan(0.5);
});

describe('2 kg at 4 m/s and 3 kg at −1 m/s on the track', () => {
  const encounter = encounterOf(setup({ massA: 2, massB: 3, vAx: 4, vBx: -1 }));

  test.each(['rigid', 'spring'] as const)(
    'leave a %s contact at −2 and 3 m/s',
    (model) => {
      expect(trackAt(encounter, -1, model).velocity).toEqual({
        a: close(4),
        b: close(-1),
      });
      expect(trackAt(encounter, 1, model).velocity).toEqual({
        a: close(-2),
        b: close(3),
      });
    },
  );

  test('touch at time 0 when rigid', () => {
    expect(trackAt(encounter, 0, 'rigid').position).toEqual({
      a: -0.25,
      b: 0.25,
    });
  });

  test('put 15 of their 17.5 J into the spring', () => {
    expect(trackAt(encounter, 0, 'spring')).toMatchObject({
      storedEnergy: close(15),
      energy: { total: close(2.5) },
    });
  });

  test('keep their momentum in a trial, but not their energy', () => {
    expect(
      trackAt(withTrialOutcome(encounter, -0.5), 1, 'rigid'),
    ).toMatchObject({
      velocity: { a: -0.5, b: close(2) },
      momentum: { total: close(5) },
      energy: { total: close(6.25) },
    });
  });
});

test('a trial against a massless ball still keeps the momentum', () => {
  const encounter = encounterOf(setup({ massB: 0, vAx: 4 }));
  expect(
    trackAt(withTrialOutcome(encounter, 1), 1, 'rigid').momentum.total,
  ).toBe(4);
});
