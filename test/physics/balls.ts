import fc from 'fast-check';
import { expect } from 'vitest';
import type { Ball, Vec } from '../../src/physics/index.ts';
import { PLAIN_SETUP, type Setup } from '../../src/physics/setup.ts';

/** A lone number lies along x. */
type Along = number | [x: number, y: number];

export function xy(value: Along): Vec {
  const [x, y] = typeof value === 'number' ? [value, 0] : value;
  return { x, y };
}

/** Mass 1 and radius 0.5 unless given. */
export function ball(
  position: Along,
  velocity: Along,
  more: Partial<Ball> = {},
): Ball {
  return {
    position: xy(position),
    velocity: xy(velocity),
    mass: 1,
    radius: 0.5,
    ...more,
  };
}

export function setup(numbers: Partial<Setup>): Setup {
  return { ...PLAIN_SETUP, ...numbers };
}

export function close(value: number): unknown {
  return expect.closeTo(value, 11);
}

export function near(x: number, y = 0): unknown {
  return { x: close(x), y: close(y) };
}

/** Equal to twelve figures of `size`, the size of the terms that were summed. */
export function expectSame(
  actual: number,
  expected: number,
  size: number,
): void {
  expect(Math.abs(actual - expected)).toBeLessThanOrEqual(1e-12 * size);
}

/** Throws on any attempt to change the ball. */
export function frozen(original: Ball): Ball {
  return Object.freeze({
    ...original,
    position: Object.freeze({ ...original.position }),
    velocity: Object.freeze({ ...original.velocity }),
  });
}

/** The paths of the numbers, at any depth, that pass the test. */
export function pathsWhere(
  test: (value: number) => boolean,
  value: unknown,
  path = '',
): string[] {
  if (typeof value === 'number') return test(value) ? [path] : [];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    pathsWhere(test, inner, `${path}.${key}`),
  );
}

/** Evenly spread: `fc.double` would spend most of its runs next to zero. */
export function between(low: number, high: number): fc.Arbitrary<number> {
  return fc
    .noBias(fc.integer({ min: 0, max: 1e6 }))
    .map((step) => low + ((high - low) * step) / 1e6);
}

export function powerOfTen(low: number, high: number): fc.Arbitrary<number> {
  return between(low, high).map((power) => 10 ** power);
}

/** From 1e-30 to 1e30. Half the pairs are alike enough for both to recoil. */
export const anyMasses = fc.oneof(
  fc.record({ a: powerOfTen(-30, 30), b: powerOfTen(-30, 30) }),
  fc
    .tuple(powerOfTen(-28, 28), powerOfTen(-2, 2))
    .map(([a, ratio]) => ({ a, b: a * ratio })),
);

export const anyAngle = between(-Math.PI, Math.PI);
export const anySpeed = between(-10, 10);

export function turned({ x, y }: Vec, radians: number): Vec {
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** Touching balls that approach, built from known normal and tangent parts. */
export const anyHit = fc
  .record({
    mass: anyMasses,
    angle: anyAngle,
    normalB: anySpeed,
    approach: between(0.01, 10),
    tangentA: anySpeed,
    tangentB: anySpeed,
  })
  .map((hit) => {
    const { mass, angle, normalB, approach, tangentA, tangentB } = hit;
    const normalA = normalB + approach;
    const a = ball(0, 0, {
      mass: mass.a,
      velocity: turned(xy([normalA, tangentA]), angle),
    });
    const b = ball(0, 0, {
      mass: mass.b,
      position: turned(xy(1), angle),
      velocity: turned(xy([normalB, tangentB]), angle),
    });
    return { ...hit, normalA, a, b };
  });
