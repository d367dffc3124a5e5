/** A position, velocity or direction in the plane. SI units, y up. */
export interface Vec {
  x: number;
  y: number;
}

export const ORIGIN: Vec = { x: 0, y: 0 };

export function vec(x: number, y: number): Vec {
  return { x, y };
}

export function add(a: Vec, b: Vec): Vec {
  return { x: a.x + b.x, y: a.y + b.y };
}

export function subtract(a: Vec, b: Vec): Vec {
  return { x: a.x - b.x, y: a.y - b.y };
}

/** Adding zero, here and in `dot`, keeps a negative zero out of results. */
export function scale(v: Vec, factor: number): Vec {
  return { x: v.x * factor + 0, y: v.y * factor + 0 };
}

/** The point reached from `start` by taking `step` so many `times`. */
export function along(start: Vec, step: Vec, times: number): Vec {
  return { x: start.x + step.x * times, y: start.y + step.y * times };
}

export function mix(from: Vec, to: Vec, fraction: number): Vec {
  return along(from, subtract(to, from), fraction);
}

export function dot(a: Vec, b: Vec): number {
  return a.x * b.x + a.y * b.y + 0;
}

export function length(v: Vec): number {
  return Math.hypot(v.x, v.y);
}

/** The direction of `v`. A zero vector has none, and gets `fallback`. */
export function unit(v: Vec, fallback: Vec = { x: 1, y: 0 }): Vec {
  const size = length(v);
  if (size === 0) return fallback;
  // The very smallest doubles have too few digits to be divided accurately.
  if (size < 1e-300) return unit(scale(v, 2 ** 200));
  return { x: v.x / size, y: v.y / size };
}

/** Anticlockwise. Subtracting from zero avoids a negative zero. */
export function quarterTurn(v: Vec): Vec {
  return { x: 0 - v.y, y: v.x };
}

/** The unit vector at this angle from +x, exact on the axes. */
export function fromDegrees(degrees: number): Vec {
  const radians = (degrees * Math.PI) / 180;
  const x = Math.cos(radians);
  const y = Math.sin(radians);
  return degrees % 90 === 0
    ? { x: Math.round(x) + 0, y: Math.round(y) + 0 }
    : { x, y };
}

/** The angle of `v` from +x, between −180 and 180. */
export function toDegrees(v: Vec): number {
  return (Math.atan2(v.y, v.x) * 180) / Math.PI;
}

export function rotate(v: Vec, degrees: number): Vec {
  const { x: cos, y: sin } = fromDegrees(degrees);
  return { x: v.x * cos - v.y * sin, y: v.x * sin + v.y * cos };
}

/** The turn from one direction to another, between 0 and 180 degrees. */
export function degreesBetween(a: Vec, b: Vec): number {
  return Math.abs(toDegrees({ x: dot(a, b), y: dot(quarterTurn(a), b) }));
}
