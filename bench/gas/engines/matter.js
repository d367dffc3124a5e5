import Matter from 'matter-js';
import { wallsOf } from './walls.js';

const { Bodies, Body, Composite, Engine, Resolver } = Matter;

/** It is tuned for pixels. */
const SCALE = 10;
const SMOOTH = {
  restitution: 1,
  friction: 0,
  frictionStatic: 0,
  frictionAir: 0,
};

export function start({ balls, box }) {
  // Otherwise slow hits do not bounce.
  Resolver._restingThresh = 0;
  const engine = Engine.create({
    gravity: { scale: 0 },
    enableSleeping: false,
  });
  const walls = wallsOf(box, SCALE).map((slab) =>
    // Making a body static resets its surface.
    Object.assign(Bodies.rectangle(...slab, { isStatic: true }), SMOOTH),
  );
  const bodies = balls.map(({ position: { x, y }, velocity, radius }) => {
    const body = Bodies.circle(x * SCALE, y * SCALE, radius * SCALE, SMOOTH);
    Body.setInertia(body, Infinity);
    // Its velocities are per frame.
    Body.setVelocity(body, Matter.Vector.mult(velocity, SCALE / 60));
    return body;
  });
  Composite.add(engine.world, [...walls, ...bodies]);
  return {
    step(positions) {
      Engine.update(engine, 1000 / 60);
      bodies.forEach(({ position }, index) => {
        positions[2 * index] = position.x;
        positions[2 * index + 1] = position.y;
      });
    },
    velocities: () => bodies.map((body) => Body.getVelocity(body)),
  };
}
