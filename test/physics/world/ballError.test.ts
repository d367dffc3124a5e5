import { expect, test } from 'vitest';
import { createWorld } from '../../../src/physics/index.ts';
import { ball } from '../balls.ts';

function errorFrom(scene) {
  try {
    createWorld(scene);
  } catch (error) {
    return error;
  }
}

test.each([
  ['a mass that is no number', ball(6, 0, { mass: NaN }), TypeError],
  ['a negative radius', ball(6, 0, { radius: -1 }), RangeError],
  ['an overlap', ball(3.2, 0), RangeError],
])(
  '%s in the third ball has index 2, and its usual class',
  (_, third, type) => {
    const error = errorFrom({ balls: [ball(0, 0), ball(3, 0), third] });
    expect(error.ballIndex).toBe(2);
    expect(error.constructor).toBe(type);
  },
);

test('an error about the whole scene has no ball index', () => {
  const error = errorFrom({ balls: [ball(0, 0)], restitution: 2 });
  expect(error.ballIndex).toBeUndefined();
});
