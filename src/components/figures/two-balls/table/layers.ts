import { balls, contact, pathsIn, pathsOut, placeB } from './bodies.ts';
import { COMPARISON_LAYERS } from './comparisons.ts';
import { deflection } from './deflection.ts';
import { axesKey, DIRECTION_LAYERS } from './directions.ts';
import { LANE_LAYERS } from './lanes.ts';
import { MEASURE_LAYERS } from './measures.ts';
import { PART_LAYERS } from './parts.ts';
import { PRODUCT_LAYERS } from './products.ts';
import type { TableScene } from './tableScene.ts';
import { guess, TRIAL_LAYERS } from './trials.ts';
import { UNIT_VECTOR_LAYERS } from './unitVectors.ts';
import {
  givenVelocities,
  handles,
  outgoing,
  velocities,
  velocityOfA,
} from './velocities.ts';

// From the bottom up.
export const TABLE_LAYERS = {
  contact,
  pathsIn,
  pathsOut,
  ...DIRECTION_LAYERS,
  balls,
  deflection,
  ...MEASURE_LAYERS,
  ...UNIT_VECTOR_LAYERS,
  handles,
  ...PART_LAYERS,
  ...PRODUCT_LAYERS,
  ...LANE_LAYERS,
  outgoing,
  velocities,
  givenVelocities: (scene: TableScene) => [
    ...axesKey(scene),
    ...givenVelocities(scene),
  ],
  velocityOfA,
  ...COMPARISON_LAYERS,
  guess,
  ...TRIAL_LAYERS,
  placeB,
};

export type TableLayer = keyof typeof TABLE_LAYERS;
