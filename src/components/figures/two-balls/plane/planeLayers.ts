import { crossings, diagonal, ellipse, line, sides } from './curves.ts';
import { jump, now, nowEllipse, roots } from './during.ts';
import { LANDING_LAYERS } from './landing.ts';
import { LIMIT_LAYERS } from './limits.ts';
import { circle, mirror, radii } from './mirror.ts';
import { after, before, energyKept, midpoint } from './points.ts';
import {
  approach,
  equal,
  separation,
  separationLine,
  trialSegment,
} from './rates.ts';
import { grid, quarters, readings } from './reading.ts';
import { formerLine, slope, trialLine } from './slope.ts';
import { field, guess, trial } from './trial.ts';

// From the bottom up.
export const PLANE_LAYERS = {
  grid,
  field,
  sides,
  quarters,
  diagonal,
  circle,
  radii,
  ellipse,
  crossings,
  nowEllipse,
  formerLine,
  line,
  ...LIMIT_LAYERS,
  slope,
  trialLine,
  readings,
  separationLine,
  jump,
  mirror,
  approach,
  separation,
  equal,
  midpoint,
  energyKept,
  roots,
  after,
  ...LANDING_LAYERS,
  before,
  now,
  trialSegment,
  trial,
  guess,
};
