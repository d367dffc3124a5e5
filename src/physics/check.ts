import type { Ball } from './ball.ts';

export function describeValue(value: unknown): string {
  if (typeof value === 'string') return `the text ${JSON.stringify(value)}`;
  if (typeof value === 'object' && value !== null) return 'an object';
  return String(value);
}

export function wrongType(
  field: string,
  wanted: string,
  value: unknown,
): TypeError {
  return new TypeError(
    `${field} must be ${wanted}, not ${describeValue(value)}`,
  );
}

export function checkObject(
  value: unknown,
  field: string,
  shape: string,
): asserts value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null)
    throw wrongType(field, shape, value);
}

export function checkFinite(
  value: unknown,
  field: string,
): asserts value is number {
  if (typeof value !== 'number' || !Number.isFinite(value))
    throw wrongType(field, 'a finite number', value);
}

export function checkPositive(value: unknown, field: string): void {
  checkFinite(value, field);
  if (value <= 0) {
    throw new RangeError(`${field} must be above zero, not ${value}`);
  }
}

export function checkWithin(
  value: unknown,
  field: string,
  low: number,
  high: number,
): void {
  checkFinite(value, field);
  if (value >= low && value <= high) return;
  throw new RangeError(`${field} must be from ${low} to ${high}, not ${value}`);
}

function checkVec(value: unknown, field: string): void {
  checkObject(value, field, 'a vector { x, y }');
  checkFinite(value.x, `${field}.x`);
  checkFinite(value.y, `${field}.y`);
}

export function checkBall(ball: unknown, name: string): asserts ball is Ball {
  checkObject(ball, name, 'a ball { position, velocity, mass, radius }');
  checkVec(ball.position, `${name}.position`);
  checkVec(ball.velocity, `${name}.velocity`);
  if (ball.mass === Infinity) {
    throw new RangeError(
      `${name}.mass must be finite; for an immovable ball, set ${name}.fixed to true`,
    );
  }
  checkPositive(ball.mass, `${name}.mass`);
  checkPositive(ball.radius, `${name}.radius`);
  if (ball.fixed !== undefined && typeof ball.fixed !== 'boolean')
    throw wrongType(`${name}.fixed`, 'true or false', ball.fixed);
}

/** The restitution that `options` asks for; 1 unless given. */
export function checkedRestitution(options: unknown): number {
  checkObject(options, 'options', 'an object such as { restitution: 0.5 }');
  const { restitution = 1 } = options;
  checkFinite(restitution, 'restitution');
  if (restitution < 0) {
    throw new RangeError(`restitution must be 0 or more, not ${restitution}`);
  }
  return restitution;
}
