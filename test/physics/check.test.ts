import { describe, expect, test } from 'vitest';
import {
  collide,
  separate,
  timeOfImpact,
  type Ball,
} from '../../src/physics/index.ts';
import { ball } from './balls.ts';

const good = ball(0, 1);

test.each([
  [{ mass: 0 }, 'a.mass must be above zero, not 0'],
  [{ mass: -2 }, 'a.mass must be above zero, not -2'],
  [{ mass: NaN }, 'a.mass must be a finite number, not NaN'],
  [{ mass: '2' }, 'a.mass must be a finite number, not the text "2"'],
  [{ mass: Infinity }, 'set a.fixed to true'],
  [{ radius: 0 }, 'a.radius must be above zero'],
  [{ radius: undefined }, 'a.radius must be a finite number'],
  [{ position: null }, 'a.position must be a vector'],
  [{ position: [1, 2] }, 'a.position.x must be a finite number'],
  [{ velocity: 3 }, 'a.velocity must be a vector'],
  [{ velocity: { x: 1, y: Infinity } }, 'a.velocity.y must be a finite number'],
  [{ fixed: 'yes' }, 'a.fixed must be true or false'],
])('a ball with %o is refused: %s', (fault, message) => {
  expect(() => collide({ ...good, ...fault } as Ball, good)).toThrow(message);
});

describe.each(Object.entries({ collide, separate, timeOfImpact }))(
  '%s',
  (_, call) => {
    test('names the ball that is at fault', () => {
      expect(() => call({ ...good, mass: 0 }, good)).toThrow(/^a\.mass/);
      expect(() => call(good, { ...good, mass: 0 })).toThrow(/^b\.mass/);
    });

    test('names a missing ball', () => {
      expect(() => call(good, undefined as never)).toThrow('b must be a ball');
    });
  },
);

test.each([
  [{ restitution: -0.1 }, 'restitution must be 0 or more'],
  [{ restitution: NaN }, 'restitution must be a finite number'],
  [{ restitution: '1' }, 'restitution must be a finite number'],
  [0.5, 'options must be an object such as { restitution: 0.5 }'],
])('options of %o are refused: %s', (options, message) => {
  expect(() => collide(good, ball(1, 0), options as never)).toThrow(message);
});
