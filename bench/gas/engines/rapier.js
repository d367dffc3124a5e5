import Rapier from '@dimforge/rapier2d-compat';
import { wallsOf } from './walls.js';

/** It is tuned for bodies about a metre across. */
const SCALE = 0.5;

const smooth = (collider) => collider.setRestitution(1).setFriction(0);

export async function start({ balls, box }) {
  await Rapier.init();
  const { ColliderDesc, RigidBodyDesc, World } = Rapier;
  const world = new World({ x: 0, y: 0 });
  world.timestep = 1 / 60;
  for (const [x, y, width, height] of wallsOf(box, SCALE)) {
    const slab = ColliderDesc.cuboid(width / 2, height / 2);
    world.createCollider(smooth(slab).setTranslation(x, y));
  }
  const bodies = balls.map(({ position, velocity, radius }) => {
    const body = world.createRigidBody(
      RigidBodyDesc.dynamic()
        .setTranslation(position.x * SCALE, position.y * SCALE)
        .setLinvel(velocity.x * SCALE, velocity.y * SCALE)
        .setCanSleep(false)
        .lockRotations(),
    );
    world.createCollider(smooth(ColliderDesc.ball(radius * SCALE)), body);
    return body;
  });
  return {
    step(positions) {
      world.step();
      bodies.forEach((body, index) => {
        const { x, y } = body.translation();
        positions[2 * index] = x;
        positions[2 * index + 1] = y;
      });
    },
    velocities: () => bodies.map((body) => body.linvel()),
  };
}
