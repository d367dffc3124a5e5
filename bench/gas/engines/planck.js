import { Box, Circle, Settings, World } from 'planck';
import { wallsOf } from './walls.js';

/** It is tuned for bodies about a metre across. */
const SCALE = 0.5;
const SMOOTH = { restitution: 1, friction: 0, density: 1 };

export function start({ balls, box }) {
  // Otherwise slow hits do not bounce.
  Settings.velocityThreshold = 0;
  const world = new World({ gravity: { x: 0, y: 0 }, allowSleep: false });
  for (const [x, y, width, height] of wallsOf(box, SCALE)) {
    world
      .createBody({ position: { x, y } })
      .createFixture(new Box(width / 2, height / 2), SMOOTH);
  }
  const bodies = balls.map(({ position, velocity, radius }) => {
    const body = world.createDynamicBody({
      position: { x: position.x * SCALE, y: position.y * SCALE },
      linearVelocity: { x: velocity.x * SCALE, y: velocity.y * SCALE },
      fixedRotation: true,
    });
    body.createFixture(new Circle(radius * SCALE), SMOOTH);
    return body;
  });
  return {
    step(positions) {
      world.step(1 / 60);
      bodies.forEach((body, index) => {
        const { x, y } = body.getPosition();
        positions[2 * index] = x;
        positions[2 * index + 1] = y;
      });
    },
    velocities: () => bodies.map((body) => body.getLinearVelocity()),
  };
}
