import { describe, expect, test } from 'vitest';
import { collide, type Ball, type Vec } from '../../src/physics/index.ts';
import { ball, close, frozen, near, pathsWhere, xy } from './balls.ts';

function velocitiesAfter(a: Ball, b: Ball, restitution?: number): Vec[] {
  return collide(a, b, { restitution }).after.map(({ velocity }) => velocity);
}

describe('a glancing hit of 2 kg on 3 kg along (0.8, 0.6)', () => {
  const a = ball(0, [5, 0], { mass: 2 });
  const b = ball([0.8, 0.6], [-2, 1], { mass: 3 });

  test('is elastic unless told otherwise', () => {
    expect(collide(a, b).after).toEqual([
      { ...a, velocity: near(0.2, -3.6) },
      { ...b, velocity: near(1.2, 3.4) },
    ]);
  });

  test('ends at (1.4, −2.7) and (0.4, 2.8) with restitution 0.5', () => {
    expect(velocitiesAfter(a, b, 0.5)).toEqual([
      near(1.4, -2.7),
      near(0.4, 2.8),
    ]);
  });

  test('ends at (2.6, −1.8) and (−0.4, 2.2) with restitution 0', () => {
    expect(velocitiesAfter(a, b, 0)).toEqual([
      near(2.6, -1.8),
      near(-0.4, 2.2),
    ]);
  });

  test('turns normal parts 4 and −1 into −2 and 3, beside tangent parts −3 and 2', () => {
    expect(collide(a, b).parts).toMatchObject([
      { normalBefore: close(4), normalAfter: close(-2), tangent: close(-3) },
      { normalBefore: close(-1), normalAfter: close(3), tangent: close(2) },
    ]);
  });

  test('carries each part as a vector', () => {
    expect(collide(a, b).parts[0]).toMatchObject({
      normalVectorBefore: near(3.2, 2.4),
      normalVectorAfter: near(-1.6, -1.2),
      tangentVector: near(1.8, -2.4),
    });
  });

  test('gives B an impulse of 12 along the normal', () => {
    expect(collide(a, b)).toMatchObject({
      collided: true,
      approachSpeed: close(5),
      impulse: near(9.6, 7.2),
    });
  });
});

test('the normal is the unit vector from A to B, and the tangent a quarter turn on', () => {
  expect(collide(ball([1, 2], 1), ball([5, 5], 0))).toMatchObject({
    between: near(4, 3),
    distance: close(5),
    normal: near(0.8, 0.6),
    tangent: near(-0.6, 0.8),
  });
});

test('equal masses part at a right angle', () => {
  expect(velocitiesAfter(ball(0, 5), ball([0.8, 0.6], 0))).toEqual([
    near(1.8, -2.4),
    near(3.2, 2.4),
  ]);
});

test('a slow hit is still a hit', () => {
  expect(velocitiesAfter(ball(0, 0.01), ball(1, 0))).toEqual([xy(0), xy(0.01)]);
});

test('restitution above 1 is an explosion', () => {
  expect(velocitiesAfter(ball(0, 1), ball(1, -1), 3)).toEqual([xy(-3), xy(3)]);
});

test.each([1, -1])(
  'a head-on hit in direction %d has no negative zero in its working',
  (way) => {
    const collision = collide(ball(0, 4 * way), ball(way, 0));
    expect(pathsWhere((value) => Object.is(value, -0), collision)).toEqual([]);
  },
);

describe('fixed balls', () => {
  const bumper = ball([0.8, 0.6], 0, { fixed: true });

  test('a bumper mirrors the ball and stays at rest', () => {
    expect(velocitiesAfter(ball(0, 5), bumper)).toEqual([
      near(-1.4, -4.8),
      xy(0),
    ]);
  });

  test('a bumper takes twice the momentum along the normal', () => {
    expect(collide(ball(0, 5, { mass: 2 }), bumper).impulse).toEqual(
      near(12.8, 9.6),
    );
  });

  test('a bat, however light, sends a resting ball off at twice its speed', () => {
    const bat = ball(0, 3, { fixed: true, mass: 1e-9 });
    expect(velocitiesAfter(bat, ball(1, 0))).toEqual([xy(3), xy(6)]);
  });

  test('two fixed balls do nothing to each other', () => {
    const bat = ball(0, 3, { fixed: true });
    expect(collide(bat, bumper)).toMatchObject({
      collided: false,
      impulse: xy(0),
      after: [bat, bumper],
    });
  });
});

test.each([
  ['overlap but are parting', ball(0, -1), ball(0.8, 1)],
  ['have equal velocities', ball(0, [1, 0.3]), ball([0.8, 0.6], [1, 0.3])],
  ['only slide past each other', ball(0, [0, 2]), ball(1, 0)],
  ['are both at rest', ball(0, 0), ball(1, 0)],
])('balls that %s do not collide', (_, a, b) => {
  expect(collide(a, b)).toMatchObject({
    collided: false,
    impulse: xy(0),
    after: [a, b],
  });
});

describe('balls with the same centre', () => {
  test('collide along their relative velocity', () => {
    expect(collide(ball([1, 1], [4, 4]), ball([1, 1], [1, 0]))).toMatchObject({
      normal: near(0.6, 0.8),
      after: [{ velocity: near(1, 0) }, { velocity: near(4, 4) }],
    });
  });

  test('take +x as the normal if they have no relative velocity', () => {
    const collision = collide(ball([1, 1], 0), ball([1, 1], 0));
    expect(collision.normal).toEqual(xy(1));
    expect(pathsWhere((value) => !Number.isFinite(value), collision)).toEqual(
      [],
    );
  });
});

describe('OpenStax College Physics 2e', () => {
  test('section 8.4: 0.500 kg at 4.00 m/s rebounds from 3.50 kg at 3.00 m/s', () => {
    const [a, b] = [ball(0, 4, { mass: 0.5 }), ball(1, 0, { mass: 3.5 })];
    expect(velocitiesAfter(a, b)).toEqual([near(-3), near(1)]);
  });

  test('section 8.5: 0.150 kg at 35.0 m/s sticks to 70.0 kg, leaving 0.0748 m/s and losing 91.7 J', () => {
    const [a, b] = collide(
      ball(0, 35, { mass: 0.15 }),
      ball(1, 0, { mass: 70 }),
      { restitution: 0 },
    ).after;
    const left = (0.15 * a.velocity.x ** 2 + 70 * b.velocity.x ** 2) / 2;
    expect(a.velocity.x).toBeCloseTo(0.0748, 4);
    expect(b.velocity.x).toBeCloseTo(0.0748, 4);
    expect((0.15 * 35 ** 2) / 2 - left).toBeCloseTo(91.7, 1);
  });

  test('section 8.5: a released spring sends 0.350 kg back at 4.00 m/s and 0.500 kg on at 3.70 m/s', () => {
    const [a, b] = [ball(0, 2, { mass: 0.35 }), ball(1, -0.5, { mass: 0.5 })];
    // They close at 2.5 m/s and part at 7.7 m/s.
    expect(velocitiesAfter(a, b, 7.7 / 2.5)).toEqual([near(-4), near(3.7)]);
  });
});

test.each([
  ['a hit', 1],
  ['no hit', -1],
])(
  'after %s, the arguments are untouched and share no vector with the result',
  (_, speed) => {
    const a = frozen(ball(0, speed));
    const [after] = collide(a, frozen(ball(1, 0))).after;
    expect(after.position).not.toBe(a.position);
    expect(after.velocity).not.toBe(a.velocity);
  },
);
