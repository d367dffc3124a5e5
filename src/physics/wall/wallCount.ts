import type { Ball } from '../ball.ts';
import type { Pair } from '../normalRule.ts';
import { ORIGIN, vec } from '../vec.ts';
import { Engine } from '../world/engine.ts';
import type { Scene } from '../world/scene.ts';

// A rolls to the right, at a resting B that has a wall behind it. The engine's
// x is the distance from the wall, where doubles are finest.

/** How far each ball must go until all three touch. */
const START_GAP: Pair = { a: 1.4, b: 0.5 };
export const START_SPEED = 1;

/** Only the gaps matter. Small balls keep them near x = 0. */
const RADIUS = 2 ** -12;

/** Later than any real collision, and sooner than one made of rounding. */
const FOREVER = 1e9;

export interface WallState {
  gap: Pair;
  velocity: Pair;
}

/** Two balls and a wall, run one collision after another. */
export class WallCount {
  /** Whether no collision is still to come. */
  finished = false;
  private readonly engine: Engine;

  constructor(heavier: number) {
    const ball = (x: number, speed: number, mass: number): Ball => ({
      position: vec(x, 1),
      velocity: vec(-speed, 0),
      mass,
      radius: RADIUS,
    });
    this.engine = new Engine({
      balls: [
        ball(START_GAP.a + 3 * RADIUS, START_SPEED, heavier),
        ball(START_GAP.b + RADIUS, 0, 1),
      ],
      box: { width: 10 * START_SPEED * FOREVER, height: 2 },
    });
  }

  get count(): number {
    return this.engine.collisions;
  }

  get time(): number {
    return this.engine.time;
  }

  get now(): WallState {
    const [a, b] = this.engine.balls() as [Ball, Ball];
    return {
      gap: { a: a.position.x - 3 * RADIUS, b: b.position.x - RADIUS },
      velocity: { a: 0 - a.velocity.x, b: 0 - b.velocity.x },
    };
  }

  /** From 0 to 1: how much of its half turn the point on the circle has made. */
  get progress(): number {
    const cosine = this.now.velocity.a / START_SPEED;
    return this.finished ? 1 : Math.acos(Math.max(-1, cosine)) / Math.PI;
  }

  advance(mostHits: number, onHit?: () => void): void {
    this.engine.onHit = onHit;
    this.finished = this.engine.advanceTo(FOREVER, mostHits);
  }
}

/** The angle in radians between a momentum line and the upright, on the circle. */
export function hopAngle(heavier: number): number {
  return Math.atan(1 / Math.sqrt(heavier));
}

/** The mass ratio whose count has so many digits of π. */
export function heavierFor(digits: number): number {
  return 100 ** (digits - 1);
}

/** The start as a scene, with a fixed ball for the wall so that the track is open behind A. */
export function wallScene(heavier: number): Scene {
  const [small, large] = [0.15, heavier > 1 ? 0.4 : 0.15];
  const still = { velocity: ORIGIN, mass: 1 };
  return {
    track: true,
    balls: [
      {
        position: vec(-START_GAP.a - 2 * small - large, 0),
        velocity: vec(START_SPEED, 0),
        mass: heavier,
        radius: large,
      },
      { ...still, position: vec(-START_GAP.b - small, 0), radius: small },
      { ...still, position: vec(0.5, 0), radius: 0.5, fixed: true },
    ],
  };
}
