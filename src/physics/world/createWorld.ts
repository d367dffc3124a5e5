import type { Ball } from '../ball.ts';
import { describeValue } from '../check.ts';
import { Engine } from './engine.ts';
import type { Scene } from './scene.ts';

// The most collisions in a call that sets no bound: whichever is greater.
const DEFAULT_LIMIT = 50_000_000;
const DEFAULT_LIMIT_PER_BALL = 10_000;

/** A scene in motion. Its clock starts at 0. */
export interface World {
  /**
   * Runs forwards to this time in seconds, collisions at that instant included,
   * and returns the time reached. Throws if a ball jams, with no room to move.
   *
   * With `maxCollisions`, it stops after so many, and `done` is false if more
   * were due. Without it, it throws after 50 million, or 10,000 for each ball if
   * that is more. Either way, another call goes on from there.
   */
  advanceTo(
    time: number,
    options?: { maxCollisions?: number },
  ): { time: number; done: boolean };
  /** Fresh copies of the balls as they are now, in the scene's order. */
  balls(): Ball[];
  /** How many so far, walls included. */
  readonly collisions: number;
}

/** Sets a scene going. A scene that cannot run throws an error that says why. */
export function createWorld(scene: Scene): World {
  const engine = new Engine(scene);
  const limit = Math.max(
    DEFAULT_LIMIT,
    DEFAULT_LIMIT_PER_BALL * scene.balls.length,
  );
  return {
    advanceTo(time, options) {
      const bound = options?.maxCollisions;
      if (bound !== undefined) checkBound(bound);
      const done = engine.advanceTo(time, bound ?? limit);
      if (!done && bound === undefined) {
        throw new RangeError(
          `advanceTo(${time}) needs more than ${limit} collisions, the limit for one call, and has stopped at t = ${engine.time}. Call it again to go on, or set your own limit with advanceTo(time, { maxCollisions })`,
        );
      }
      return { time: engine.time, done };
    },
    balls: () => engine.balls(),
    get collisions() {
      return engine.collisions;
    },
  };
}

function checkBound(bound: number): void {
  if (bound === Infinity || (Number.isInteger(bound) && bound >= 1)) return;
  throw new RangeError(
    `maxCollisions must be a whole number from 1 up, or Infinity, not ${describeValue(bound)}`,
  );
}
