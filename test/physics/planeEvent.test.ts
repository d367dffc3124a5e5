import { expect, test } from 'vitest';
import {
  explode,
  glance,
  impulseOn,
  planeScene,
  rebound,
  stick,
} from '../../src/physics/planeEvent.ts';
import {
  fromDegrees,
  length,
  scale,
  toDegrees,
  vec,
} from '../../src/physics/vec.ts';
import { createWorld } from '../../src/physics/world/createWorld.ts';

const moving = (mass, speed, degrees) => ({
  mass,
  velocity: scale(fromDegrees(degrees), speed),
});

const REBOUND = rebound(moving(2, 10, -30), 0.6);
const CARS = stick(moving(800, 15, 0), moving(1000, 9, 90));
const GLANCE = glance(moving(1, 5, 0), vec(3.2, 2.4), 1);

test('10 m/s at 30° to a wall with e = 0.6 leaves at 9.165 m/s, at 19.1° to it', () => {
  const [ball] = REBOUND.bodies;
  expect(length(ball.after)).toBeCloseTo(9.165, 3);
  expect(toDegrees(ball.after)).toBeCloseTo(19.1, 1);
  expect(impulseOn(ball).x).toBe(0);
  expect(impulseOn(ball).y).toBeCloseTo(16, 12);
});

test('cars with 12,000 kg·m/s east and 9000 north share 15,000', () => {
  for (const { after } of CARS.bodies) {
    expect(length(after)).toBeCloseTo(15_000 / 1800, 12);
    expect(toDegrees(after)).toBeCloseTo(36.87, 2);
  }
});

test('equal balls that leave at a right angle have collided elastically', () => {
  expect(length(GLANCE.bodies[1].after)).toBeCloseTo(3, 12);
  expect(GLANCE.restitution).toBeCloseTo(1, 12);
});

test('the third fragment cancels the momenta of the other two', () => {
  const [, , c] = explode(moving(2, 3, 0), moving(1, 8, 90), 4).bodies;
  expect(c.after).toEqual(vec(-1.5, -2));
});

test.each([REBOUND, CARS, GLANCE])(
  'the engine gives the same outcome for a $kind',
  (event) => {
    const world = createWorld(planeScene(event));
    world.advanceTo(5, { maxCollisions: 1 });
    event.bodies.forEach(({ after }, index) => {
      expect(world.balls()[index].velocity.x).toBeCloseTo(after.x, 3);
      expect(world.balls()[index].velocity.y).toBeCloseTo(after.y, 3);
    });
  },
);
