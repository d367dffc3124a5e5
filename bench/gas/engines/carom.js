export async function start(scene, { library }) {
  const { Engine } = await import(`${library}/engine.js`);
  const engine = new Engine(scene);
  let frame = 0;
  return {
    step(positions) {
      engine.advanceTo(++frame / 60);
      engine.samplePositions(positions);
    },
    collisions: () => engine.collisions,
    velocities: () => engine.balls().map(({ velocity }) => velocity),
  };
}
