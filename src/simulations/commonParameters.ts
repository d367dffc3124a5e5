import { logarithmicStops } from '../formats/stops.ts';

const MASS = {
  default: 1,
  measure: 'mass',
  // From a bullet to a railway wagon.
  min: 0.001,
  max: 50_000,
  step: 0.1,
  stops: logarithmicStops(-1, 1),
} as const;

export const MASSES = {
  massA: { ...MASS, term: 'a', shortLabel: 'A', label: 'Mass of A', key: 'ma' },
  massB: { ...MASS, term: 'b', shortLabel: 'B', label: 'Mass of B', key: 'mb' },
};

export const RESTITUTION = {
  label: 'Coefficient of restitution',
  shortLabel: 'e',
  key: 'e',
  default: 1,
  measure: 'ratio',
  min: 0,
  max: 1.5,
  step: 0.05,
} as const;

/** A view that a slider takes from 0 to 100 per cent. */
export const GRADUAL_VIEW = {
  view: true,
  default: 0,
  measure: 'percent',
  min: 0,
  max: 100,
  step: 1,
} as const;

export const STRETCH = { ...GRADUAL_VIEW, label: 'Stretch', key: 'stretch' };
