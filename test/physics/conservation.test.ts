import fc from 'fast-check';
import { expect, test } from 'vitest';
import { collide, type Ball, type Vec } from '../../src/physics/index.ts';
import {
  anyAngle,
  anyHit,
  anySpeed,
  between,
  expectSame,
  powerOfTen,
  turned,
} from './balls.ts';

const anyRestitution = fc.oneof(fc.constantFrom(0, 1), between(0, 2));

/** About the greatest speed that `anyHit` leads to. */
const SPEED = 50;

function energy(balls: Ball[]): number {
  return balls.reduce(
    (sum, { mass, velocity: { x, y } }) => sum + (mass * (x * x + y * y)) / 2,
    0,
  );
}

function expectSameVelocity(actual: Vec, expected: Vec, size = SPEED): void {
  expectSame(actual.x, expected.x, size);
  expectSame(actual.y, expected.y, size);
}

function withVelocity(ball: Ball, change: (velocity: Vec) => Vec): Ball {
  return { ...ball, velocity: change(ball.velocity) };
}

test('momentum is conserved at any masses and restitution', () => {
  fc.assert(
    fc.property(anyHit, anyRestitution, ({ a, b }, restitution) => {
      const [afterA, afterB] = collide(a, b, { restitution }).after;
      for (const axis of ['x', 'y'] as const) {
        expectSame(
          a.mass * afterA.velocity[axis] + b.mass * afterB.velocity[axis],
          a.mass * a.velocity[axis] + b.mass * b.velocity[axis],
          (a.mass + b.mass) * SPEED,
        );
      }
    }),
  );
});

test('the recoil of a resting ball keeps the momentum, however heavy the ball', () => {
  fc.assert(
    fc.property(anyHit, ({ a, b }) => {
      const moving = { ...a, velocity: b.position };
      const resting = { ...b, velocity: { x: 0, y: 0 } };
      for (const { after } of [
        collide(moving, resting),
        collide(resting, moving),
      ]) {
        const [first, second] = after;
        expectSame(
          first.mass * first.velocity.x + second.mass * second.velocity.x,
          a.mass * moving.velocity.x,
          a.mass,
        );
      }
    }),
  );
});

test('the impulse is the momentum that B gains and A loses', () => {
  fc.assert(
    fc.property(anyHit, anyRestitution, ({ a, b }, restitution) => {
      const { impulse, after } = collide(a, b, { restitution });
      for (const axis of ['x', 'y'] as const) {
        expectSame(
          after[0].velocity[axis],
          a.velocity[axis] - impulse[axis] / a.mass,
          SPEED,
        );
        expectSame(
          after[1].velocity[axis],
          b.velocity[axis] + impulse[axis] / b.mass,
          SPEED,
        );
      }
    }),
  );
});

test('an elastic hit conserves kinetic energy', () => {
  fc.assert(
    fc.property(anyHit, ({ a, b }) => {
      expectSame(energy(collide(a, b).after), energy([a, b]), energy([a, b]));
    }),
  );
});

test('the energy lost is ½ μ (1 − e²) times the approach speed squared', () => {
  fc.assert(
    fc.property(anyHit, anyRestitution, ({ a, b, approach }, e) => {
      const reduced = (a.mass * b.mass) / (a.mass + b.mass);
      const { after } = collide(a, b, { restitution: e });
      expectSame(
        energy([a, b]) - energy(after),
        (reduced * (1 - e * e) * approach ** 2) / 2,
        energy([a, b]),
      );
    }),
  );
});

test('the balls part at e times the speed of their approach', () => {
  fc.assert(
    fc.property(anyHit, anyRestitution, ({ a, b, angle, approach }, e) => {
      const [afterA, afterB] = collide(a, b, { restitution: e }).after;
      const parting =
        turned(afterB.velocity, -angle).x - turned(afterA.velocity, -angle).x;
      expectSame(parting, e * approach, SPEED);
    }),
  );
});

test('the tangent parts do not change', () => {
  fc.assert(
    fc.property(anyHit, anyRestitution, (hit, restitution) => {
      const [a, b] = collide(hit.a, hit.b, { restitution }).after;
      expectSame(turned(a.velocity, -hit.angle).y, hit.tangentA, SPEED);
      expectSame(turned(b.velocity, -hit.angle).y, hit.tangentB, SPEED);
    }),
  );
});

test('it does not matter which ball is called A', () => {
  fc.assert(
    fc.property(anyHit, anyRestitution, ({ a, b }, restitution) => {
      const { after } = collide(a, b, { restitution });
      const swapped = collide(b, a, { restitution }).after;
      expectSameVelocity(swapped[1].velocity, after[0].velocity);
      expectSameVelocity(swapped[0].velocity, after[1].velocity);
    }),
  );
});

test('turning the scene turns the outcome with it', () => {
  fc.assert(
    fc.property(
      anyHit,
      anyRestitution,
      anyAngle,
      ({ a, b }, restitution, angle) => {
        const turn = (ball: Ball): Ball => ({
          ...ball,
          position: turned(ball.position, angle),
          velocity: turned(ball.velocity, angle),
        });
        const { after } = collide(a, b, { restitution });
        const seen = collide(turn(a), turn(b), { restitution }).after;
        expectSameVelocity(seen[0].velocity, turn(after[0]).velocity);
        expectSameVelocity(seen[1].velocity, turn(after[1]).velocity);
      },
    ),
  );
});

test('a moving observer sees the same collision', () => {
  fc.assert(
    fc.property(
      anyHit,
      anyRestitution,
      anySpeed,
      anySpeed,
      ({ a, b }, restitution, u, v) => {
        const boost = (ball: Ball): Ball =>
          withVelocity(ball, ({ x, y }) => ({ x: x - u, y: y - v }));
        const { after } = collide(a, b, { restitution });
        const seen = collide(boost(a), boost(b), { restitution }).after;
        expectSameVelocity(seen[0].velocity, boost(after[0]).velocity);
        expectSameVelocity(seen[1].velocity, boost(after[1]).velocity);
      },
    ),
  );
});

test('the units of length and speed make no difference', () => {
  fc.assert(
    fc.property(
      anyHit,
      powerOfTen(-30, 30),
      powerOfTen(-30, 30),
      ({ a, b }, size, pace) => {
        const rescale = (ball: Ball): Ball => ({
          ...withVelocity(ball, ({ x, y }) => ({ x: x * pace, y: y * pace })),
          position: { x: ball.position.x * size, y: ball.position.y * size },
          radius: ball.radius * size,
        });
        const [seen] = collide(rescale(a), rescale(b)).after;
        expectSameVelocity(
          seen.velocity,
          rescale(collide(a, b).after[0]).velocity,
          SPEED * pace,
        );
      },
    ),
  );
});

test('a collision leaves its arguments as they were', () => {
  fc.assert(
    fc.property(anyHit, anyRestitution, ({ a, b }, restitution) => {
      const given = structuredClone([a, b, { restitution }] as const);
      collide(...given);
      expect(given).toEqual([a, b, { restitution }]);
    }),
  );
});
