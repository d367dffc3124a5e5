// One measurement, in a process of its own so that no engine warms or litters
// the heap for another.
const job = JSON.parse(process.argv[2]);
const { createGas } = await import(`${job.library}/gas.js`);
const { start } = await import(`./engines/${job.engine}.js`);

const FRAMES_A_SECOND = 60;
const scene = createGas(job.gas);
const positions = new Float32Array(2 * scene.balls.length);

function run(seconds, world) {
  for (let frame = 0; frame < seconds * FRAMES_A_SECOND; frame++) {
    world.step(positions);
  }
}

const wallTime = () => performance.now();

function processorTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * Milliseconds for the second simulated second, over as many fresh runs as fit
 * in `patience`, and its collisions if the engine counts them. The first has
 * start-up costs, and by later ones some engines have let the gas cool.
 */
async function timeSecond(gas, patience, clock = wallTime) {
  const began = performance.now();
  const times = [];
  let collisions;
  while (performance.now() - began < patience) {
    const world = await start(gas, job);
    run(1, world);
    const earlier = world.collisions?.();
    const before = clock();
    run(1, world);
    times.push(clock() - before);
    collisions = world.collisions?.() - earlier;
  }
  const milliseconds = times.reduce((sum, time) => sum + time) / times.length;
  return { milliseconds, collisions };
}

async function timeWhenWarm(patience, clock) {
  // Gives the compiler time to optimise, WebAssembly included.
  await timeSecond(createGas({ ...job.gas, count: 1000 }), 2000);
  return timeSecond(scene, patience, clock);
}

function bytesInUse() {
  // The first collection only marks an array's buffer as free.
  globalThis.gc();
  globalThis.gc();
  // Unlike `arrayBuffers`, `external` counts WebAssembly's memory too.
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

const squaredSpeeds = (world) =>
  world.velocities().reduce((sum, { x, y }) => sum + x * x + y * y, 0);

const measures = {
  async speed() {
    return (await timeWhenWarm(1000)).milliseconds;
  },
  /** In microseconds of processor time, which other programs disturb less. */
  async collision() {
    const { milliseconds, collisions } = await timeWhenWarm(
      3000,
      processorTime,
    );
    return (1000 * milliseconds) / collisions;
  },
  async energy() {
    const world = await start(scene, job);
    const before = squaredSpeeds(world);
    run(10, world);
    return squaredSpeeds(world) / before - 1;
  },
  async memory() {
    const before = bytesInUse();
    const world = await start(scene, job);
    run(0.5, world);
    // Using the world afterwards keeps it from being collected.
    return (bytesInUse() - before) / world.velocities().length;
  },
};

console.log(await measures[job.measure]());
