import type { Ball } from '../ball.ts';
import { Engine } from './engine.ts';
import type { Scene } from './scene.ts';

/** A scene in motion. Its clock starts at 0. */
export interface World {
  /**
   * Runs forwards to this time in seconds, collisions at that instant included.
   * Throws if a ball jams, with no room to move.
   */
  advanceTo(time: number): void;
  /** Fresh copies of the balls as they are now, in the scene's order. */
  balls(): Ball[];
  /** How many so far, walls included. */
  readonly collisions: number;
}

/** Sets a scene going. A scene that cannot run throws an error that says why. */
export function createWorld(scene: Scene): World {
  const engine = new Engine(scene);
  return {
    advanceTo(time) {
      engine.advanceTo(time);
    },
    balls: () => engine.balls(),
    get collisions() {
      return engine.collisions;
    },
  };
}
