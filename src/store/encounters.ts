import { cached } from '../physics/cached.ts';
import { encounterOf } from '../physics/encounter.ts';

/** One record for each setup, since a selector must not return new objects. */
export const encounterFor = cached(encounterOf);
