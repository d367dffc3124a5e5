import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { collide } from '../../src/physics/index.ts';
import type { Pair } from '../../src/physics/normalRule.ts';
import {
  axisStretch,
  nearestOnLine,
  onLineAt,
  ontoEllipse,
  velocityPlane,
} from '../../src/physics/velocityPlane.ts';
import { anyHit, close, expectSame, near, turned, xy } from './balls.ts';

/**
 * Steps t along the line, by (m_B, −m_A), until the energy is the same again:
 * m_A (v_A + m_B t)² + m_B (v_B − m_A t)² = m_A v_A² + m_B v_B².
 */
function secondCrossing(mass: Pair, velocity: Pair): Pair {
  const squareTerm = mass.a * mass.b ** 2 + mass.b * mass.a ** 2;
  const linearTerm = 2 * mass.a * mass.b * (velocity.a - velocity.b);
  const t = -linearTerm / squareTerm;
  return { a: velocity.a + mass.b * t, b: velocity.b - mass.a * t };
}

test('a collision ends where the line crosses the ellipse again', () => {
  fc.assert(
    fc.property(anyHit, ({ a, b, mass, angle, normalA, normalB }) => {
      const crossing = secondCrossing(mass, { a: normalA, b: normalB });
      const [afterA, afterB] = collide(a, b).after;
      expectSame(turned(afterA.velocity, -angle).x, crossing.a, 50);
      expectSame(turned(afterB.velocity, -angle).x, crossing.b, 50);
    }),
  );
});

test('the other point of the plane is the outcome of the collision', () => {
  fc.assert(
    fc.property(anyHit, ({ a, b, mass, normalA, normalB }) => {
      const { other } = velocityPlane(mass, { a: normalA, b: normalB });
      const [partsA, partsB] = collide(a, b).parts;
      expectSame(other.x, partsA.normalAfter, 50);
      expectSame(other.y, partsB.normalAfter, 50);
    }),
  );
});

describe('for 2 kg at 4 m/s and 3 kg at −1 m/s', () => {
  const mass = { a: 2, b: 3 };
  const plane = velocityPlane(mass, { a: 4, b: -1 });

  test('the solutions are mirror images through the centre-of-mass velocity', () => {
    expect(plane).toMatchObject({
      before: near(4, -1),
      centre: near(1, 1),
      other: near(-2, 3),
    });
  });

  test('the momentum line has slope −1/r', () => {
    expect(plane.slope).toBeCloseTo(-2 / 3, 12);
    expect(plane.lineDirection).toEqual(
      near(3 / Math.sqrt(13), -2 / Math.sqrt(13)),
    );
  });

  test('the semi-axes are √(2K/m), with K = 17.5 J', () => {
    expect(plane.semiAxes).toEqual(near(Math.sqrt(35 / 2), Math.sqrt(35 / 3)));
  });

  test('B carries all 5 kg·m/s where A is at rest', () => {
    expect(onLineAt(plane, 0)).toBeCloseTo(5 / 3, 12);
  });

  test('the nearest point of the line is the foot of the perpendicular', () => {
    expect(nearestOnLine(plane, xy([3, 4]))).toEqual(near(1, 1));
  });

  test('a point reaches the ellipse along its ray from the origin', () => {
    expect(ontoEllipse(plane, xy([-4, 6]))).toEqual(near(-2, 3));
  });

  test('a full stretch makes the ellipse a circle', () => {
    const stretch = axisStretch(mass, 1);
    expect(stretch.x * Math.sqrt(35 / 2)).toEqual(
      close(stretch.y * Math.sqrt(35 / 3)),
    );
  });
});

test('with equal velocities the two solutions are one point', () => {
  expect(velocityPlane({ a: 2, b: 3 }, { a: 1.5, b: 1.5 }).other).toEqual(
    near(1.5, 1.5),
  );
});

test('with both balls at rest the ellipse is the origin', () => {
  const plane = velocityPlane({ a: 2, b: 3 }, { a: 0, b: 0 });
  expect(ontoEllipse(plane, xy([1, 2]))).toEqual(xy(0));
});

describe('at the ends of the mass ratio', () => {
  const massless = velocityPlane({ a: 2, b: 0 }, { a: 4, b: -1 });
  const wall = velocityPlane({ a: 2, b: Infinity }, { a: 4, b: -1 });

  test('a massless B opens the ellipse into two upright lines', () => {
    expect(massless).toMatchObject({
      semiAxes: xy([4, Infinity]),
      lineDirection: near(0, -1),
      other: xy([4, 9]),
    });
  });

  test('an immovable B opens the ellipse into two level lines', () => {
    expect(wall).toMatchObject({
      semiAxes: xy([Infinity, 1]),
      lineDirection: near(1, 0),
      other: xy([-6, -1]),
    });
  });

  test('a wall at rest flattens the ellipse onto the axis', () => {
    expect(
      velocityPlane({ a: 2, b: Infinity }, { a: 4, b: 0 }).semiAxes,
    ).toEqual(xy(4));
  });

  test('a point moves straight across to the nearer line', () => {
    expect(ontoEllipse(massless, xy([-3, 7]))).toEqual(xy([-4, 7]));
    expect(ontoEllipse(wall, xy([5, -0.2]))).toEqual(xy([5, -1]));
  });

  test('a point midway between the lines lands on one of them', () => {
    expect(ontoEllipse(wall, xy([5, 0]))).toEqual(xy([5, 1]));
  });
});
