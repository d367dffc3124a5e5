// @vitest-environment node
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { collide } from '../../../src/physics/index.ts';
import {
  odditiesOf,
  setupOf,
  solve,
} from '../../../src/physics/solve/solve.ts';

const at = (speed, degrees = 0) => ({
  x: speed * Math.cos((degrees * Math.PI) / 180),
  y: speed * Math.sin((degrees * Math.PI) / 180),
});
const speedOf = ({ x, y }) => Math.hypot(x, y);
const degreesOf = ({ x, y }) => (Math.atan2(y, x) * 180) / Math.PI;
const pose = (massA, a, massB, b, known) => ({
  mass: { a: massA, b: massB },
  before: { a, b },
  known,
  inPlane: true,
});
const aimedAt = (degrees) => ({ kind: 'direction', ball: 'a', degrees });
const between = (low, high) =>
  fc
    .integer({ min: 1000 * low, max: 1000 * high })
    .map((value) => value / 1000);

/** Two balls at any scale that really collide, and how they leave. */
const anyHit = (restitution) =>
  fc
    .record({
      masses: fc.tuple(between(-3, 3), between(-3, 3)),
      scales: fc.tuple(between(-27, 20), between(-6, 6)),
      velocities: fc.tuple(
        between(-5, 5),
        between(-5, 5),
        between(-5, 5),
        between(-5, 5),
      ),
      normal: between(-180, 180),
      restitution,
    })
    .map(({ masses, scales, velocities, normal, restitution }) => {
      const [massA, massB] = masses.map((power) => 10 ** (power + scales[0]));
      const [ax, ay, bx, by] = velocities.map((part) => part * 10 ** scales[1]);
      const [a, b] = [
        { x: ax, y: ay },
        { x: bx, y: by },
      ];
      const { after, approachSpeed } = collide(
        { position: at(0), velocity: a, mass: massA, radius: 0.5 },
        { position: at(1, normal), velocity: b, mass: massB, radius: 0.5 },
        { restitution },
      );
      const unit = 10 ** scales[1];
      return {
        ...{ normal, restitution, unit, approachSpeed },
        after: { a: after[0].velocity, b: after[1].velocity },
        knowing: (known) => pose(massA, a, massB, b, known),
      };
    })
    .filter(({ approachSpeed, unit }) => approachSpeed > 0.2 * unit);

const missBy = (answer, { after, unit }) =>
  Math.max(
    ...['a', 'b'].map((ball) =>
      Math.hypot(
        answer.after[ball].x - after[ball].x,
        answer.after[ball].y - after[ball].y,
      ),
    ),
  ) / unit;

describe('what is hidden of a random collision comes back, given', () => {
  const balls = fc.constantFrom('a', 'b');

  test('its restitution and normal', () => {
    fc.assert(
      fc.property(anyHit(between(0, 1)), (hit) => {
        const { answers } = solve(
          hit.knowing({
            kind: 'restitution',
            restitution: hit.restitution,
            normal: hit.normal,
          }),
        );
        expect(missBy(answers[0], hit)).toBeLessThan(1e-9);
      }),
    );
  });

  test('one outgoing velocity, and the restitution with it', () => {
    fc.assert(
      fc.property(anyHit(between(0, 1)), balls, (hit, ball) => {
        const [answer] = solve(
          hit.knowing({ kind: 'velocity', ball, velocity: hit.after[ball] }),
        ).answers;
        expect(missBy(answer, hit)).toBeLessThan(1e-7);
        expect(answer.restitution).toBeCloseTo(hit.restitution, 5);
      }),
    );
  });

  test('one outgoing direction, as one of at most two answers that all keep both laws', () => {
    fc.assert(
      fc.property(anyHit(fc.constant(1)), balls, (hit, ball) => {
        fc.pre(speedOf(hit.after[ball]) > 1e-3 * hit.unit);
        const { answers } = solve(
          hit.knowing({
            kind: 'direction',
            ball,
            degrees: degreesOf(hit.after[ball]),
          }),
        );
        expect(
          Math.min(...answers.map((answer) => missBy(answer, hit))),
        ).toBeLessThan(1e-3);
        for (const { momentumError, energy } of answers) {
          expect(momentumError).toBe(0);
          expect(energy.after / energy.before).toBeCloseTo(1, 7);
        }
      }),
    );
  });

  test('both velocities, as a restitution, a loss of energy and no error', () => {
    fc.assert(
      fc.property(anyHit(between(0, 1)), (hit) => {
        const problem = hit.knowing({ kind: 'measured', after: hit.after });
        const [answer] = solve(problem).answers;
        const { a, b } = problem.mass;
        const lost =
          ((a * b) / (a + b) / 2) *
          (1 - hit.restitution ** 2) *
          hit.approachSpeed ** 2;
        expect(answer.restitution).toBeCloseTo(hit.restitution, 7);
        expect(answer.momentumError).toBe(0);
        expect((answer.energyLost - lost) / answer.energy.before).toBeCloseTo(
          0,
          8,
        );
        expect(
          odditiesOf(problem, answer).filter((odd) => odd !== 'relativistic'),
        ).toEqual([]);
      }),
    );
  });

  test('that they stick, which is a head-on hit with no bounce', () => {
    fc.assert(
      fc.property(anyHit(fc.constant(0)), ({ knowing, unit }) => {
        const problem = knowing({ kind: 'stick' });
        const { mass, before } = problem;
        const closing = {
          x: before.a.x - before.b.x,
          y: before.a.y - before.b.y,
        };
        const [a, b] = collide(
          { position: at(0), velocity: before.a, mass: mass.a, radius: 1 },
          { position: closing, velocity: before.b, mass: mass.b, radius: 1 },
          { restitution: 0 },
        ).after;
        expect(
          missBy(solve(problem).answers[0], {
            unit,
            after: { a: a.velocity, b: b.velocity },
          }),
        ).toBeLessThan(1e-9);
      }),
    );
  });
});

describe('2 kg at 3 m/s on 1 kg', () => {
  const speedsAt = (degrees) =>
    solve(pose(2, at(3), 1, at(0), aimedAt(degrees))).answers.map(({ after }) =>
      speedOf(after.a).toFixed(3),
    );

  test('has two answers at 20°, one at 30° and none at 40°', () => {
    expect([20, 30, 40].map(speedsAt)).toEqual([
      ['2.609', '1.150'],
      ['1.732'],
      [],
    ]);
  });

  test('going straight on, has the head-on answer but not the miss', () => {
    expect(speedsAt(0)).toEqual(['1.000']);
  });
});

test.each([
  [
    'the same velocity',
    pose(1, at(2), 1, at(2), { kind: 'stick' }),
    'never-meet',
  ],
  [
    'a normal that points backwards',
    pose(1, at(2), 1, at(0), {
      kind: 'restitution',
      restitution: 1,
      normal: 180,
    }),
    'parting',
  ],
  [
    'a normal across the path',
    pose(1, at(2), 1, at(0), {
      kind: 'restitution',
      restitution: 1,
      normal: 90,
    }),
    'graze',
  ],
  [
    'an equal ball that bounces back',
    pose(1, at(2), 1, at(0), aimedAt(120)),
    'out-of-reach',
  ],
])('%s has no answer', (_, problem, obstacle) => {
  expect(solve(problem)).toMatchObject({ answers: [], obstacle });
});

test.each([
  [2, ['unchanged']],
  [1.5, ['passes-through']],
  [3, ['pulled']],
  [-1, ['gains-energy']],
])(
  'an equal ball that comes in at 2 and leaves at %d is odd, and cannot be played',
  (speed, oddities) => {
    const problem = pose(1, at(2), 1, at(0), {
      kind: 'velocity',
      ball: 'a',
      velocity: at(speed),
    });
    const [answer] = solve(problem).answers;
    expect(odditiesOf(problem, answer)).toEqual(oddities);
    expect(setupOf(problem, answer)).toBeUndefined();
  },
);

test('a nucleus that sticks in a lorry moves it, and loses its own energy', () => {
  const [{ after, energyLost }] = solve(
    pose(2e-27, at(1e7), 1e4, at(0), { kind: 'stick' }),
  ).answers;
  expect(after.b.x / 2e-24).toBeCloseTo(1, 9);
  expect(energyLost / 1e-13).toBeCloseTo(1, 9);
});
