import { encounterOf, type Encounter } from '../physics/encounter.ts';
import type { Setup } from '../physics/setup.ts';

const known = new WeakMap<Setup, Encounter>();

/** One record for each setup, since a selector must not return new objects. */
export function encounterFor(setup: Setup): Encounter {
  const encounter = known.get(setup) ?? encounterOf(setup);
  known.set(setup, encounter);
  return encounter;
}
