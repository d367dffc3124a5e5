import { reducedMass, type Pair } from '../normalRule.ts';

// Two balls with a spring between them, moved in small steps by the forces on
// them. So a wall and friction can act, which the collision rule leaves out.

export const TRACK = { radius: 0.3, startOfA: -1.9, wall: 1.9 };

export interface SystemState {
  time: number;
  position: Pair;
  velocity: Pair;
  /** The spring's force on B. Its force on A is the opposite. */
  between: number;
  /** The force of the wall and the track on each ball. */
  outside: Pair;
  /** The momentum that the wall and the track have passed to the Earth. */
  earth: number;
  storedEnergy: number;
}

interface TrackSetup {
  mass: Pair;
  position: Pair;
  velocity: Pair;
  /** All the energy that there is, and how far it would compress a spring. */
  energy: number;
  depth: number;
  duration: number;
  hasWall?: boolean;
  /** The size of the force on each ball while it moves. */
  friction?: number;
}

export interface TrackRun extends TrackSetup {
  springLength: number;
  /** At equal intervals from 0 to `duration`. */
  states: SystemState[];
  end: SystemState;
  /** As the first contact starts and ends, and the impulse of the spring on B in it. */
  contact: { start: SystemState; end: SystemState; impulse: number };
}

const INTERVALS = 600;
const STEPS_PER_RADIAN = 100;
const SPRING_PER_DEPTH = 1.5;

function simulate(setup: TrackSetup): TrackRun {
  const { mass, energy, depth, duration, hasWall, friction = 0 } = setup;
  const springLength = SPRING_PER_DEPTH * depth;
  const stiffness = (2 * energy) / depth ** 2;
  const radians = Math.sqrt(stiffness / reducedMass(mass)) * duration;
  const stride = Math.ceil((radians * STEPS_PER_RADIAN) / INTERVALS);
  const dt = duration / (INTERVALS * stride);
  const reach = TRACK.radius + springLength;

  const compression = (a: number, b: number): number =>
    Math.max(0, TRACK.radius + reach - (b - a));
  /** Friction stops a ball, and never reverses it. */
  const drag = (momentum: number): number =>
    -Math.sign(momentum) * Math.min(friction, Math.abs(momentum) / dt);

  function advance({
    time,
    position: x,
    velocity: v,
    earth,
  }: SystemState): SystemState {
    const [a, b] = [x.a + (v.a * dt) / 2, x.b + (v.b * dt) / 2];
    const squash = compression(a, b);
    const between = stiffness * squash;
    const wall = hasWall ? stiffness * Math.min(0, TRACK.wall - reach - b) : 0;
    const outside = {
      a: drag(mass.a * v.a - between * dt),
      b: wall + drag(mass.b * v.b + (between + wall) * dt),
    };
    const velocity = {
      a: v.a + ((outside.a - between) * dt) / mass.a,
      b: v.b + ((outside.b + between) * dt) / mass.b,
    };
    const position = {
      a: a + (velocity.a * dt) / 2,
      b: b + (velocity.b * dt) / 2,
    };
    return {
      time: time + dt,
      position,
      velocity,
      between,
      outside,
      earth: earth - (outside.a + outside.b) * dt,
      storedEnergy: (stiffness * compression(position.a, position.b) ** 2) / 2,
    };
  }

  const { position, velocity } = setup;
  let state: SystemState = {
    time: 0,
    position,
    velocity,
    between: 0,
    outside: { a: 0, b: 0 },
    earth: 0,
    storedEnergy: (stiffness * compression(position.a, position.b) ** 2) / 2,
  };
  const states = [state];
  const contact = { start: state, end: state, impulse: 0 };
  for (let step = 1; step <= INTERVALS * stride; step++) {
    const next = advance(state);
    if (contact.impulse === 0) contact.start = contact.end = state;
    if (next.between > 0 && contact.end === state) {
      contact.end = next;
      contact.impulse += next.between * dt;
    }
    state = next;
    if (step % stride === 0) states.push(state);
  }
  return { ...setup, springLength, states, end: state, contact };
}

interface Surroundings extends Pick<TrackSetup, 'hasWall' | 'friction'> {
  /** The spring is so stiff that the collision is over at once. */
  hard?: boolean;
}

/** A moves towards B, which is at rest. */
export function runCollision(
  mass: Pair,
  speed: number,
  { hard, ...surroundings }: Surroundings = {},
): TrackRun {
  return simulate({
    ...surroundings,
    mass,
    position: { a: TRACK.startOfA, b: 0 },
    velocity: { a: speed, b: 0 },
    energy: (mass.a * speed ** 2) / 2,
    depth: hard ? 0.02 : 0.35,
    duration: (-3 * TRACK.startOfA) / speed,
  });
}

/** Whether A still has a useful part of its energy when it reaches B. */
export function reachesB(
  mass: number,
  speed: number,
  friction: number,
): boolean {
  return friction * -TRACK.startOfA < (mass * speed ** 2) / 2;
}

/** The spring between two balls at rest is released, with so many joules in it. */
export function runRecoil(mass: Pair, energy: number): TrackRun {
  const depth = 0.6;
  const half = TRACK.radius + ((SPRING_PER_DEPTH - 1) * depth) / 2;
  const separationSpeed = Math.sqrt((2 * energy) / reducedMass(mass));
  return simulate({
    mass,
    position: { a: -half, b: half },
    velocity: { a: 0, b: 0 },
    energy,
    depth,
    duration: 3 / separationSpeed,
  });
}

/** The recorded state that is nearest to this time. */
export function stateAt(
  { states, duration }: TrackRun,
  seconds: number,
): SystemState {
  const index = Math.round((seconds / duration) * INTERVALS);
  return states[Math.min(INTERVALS, Math.max(0, index))]!;
}

/** The last recorded state in which the spring has not yet acted. */
export function stateBeforeContact({ states, contact }: TrackRun): SystemState {
  return states.findLast(({ time }) => time <= contact.start.time)!;
}

/** What is inside the system. */
export interface Members {
  a: boolean;
  b: boolean;
  earth: boolean;
}

export function systemMomentum(
  mass: Pair,
  { velocity, earth }: SystemState,
  members: Members,
): number {
  return (
    (members.a ? mass.a * velocity.a : 0) +
    (members.b ? mass.b * velocity.b : 0) +
    (members.earth ? earth : 0)
  );
}
