import type { NumberParameter } from '../../formats/parameter.ts';
import { evenStops, RATIO_STOPS } from '../../formats/stops.ts';
import { ROD } from '../../physics/balance.ts';
import type { Pair } from '../../physics/normalRule.ts';
import type { Setup } from '../../physics/setup.ts';
import {
  GRADUAL_VIEW,
  MASSES,
  RESTITUTION,
  STRETCH,
} from '../commonParameters.ts';

export interface TwoBallValues extends Setup {
  /** Velocities that the student tries against the conservation laws. */
  trialA: number;
  trialB: number;
  /** The slope that the student gives the momentum line, and the speed of separation that they mark. */
  trialSlope: number;
  trialSeparation: number;
  /** The direction in which the student expects B to leave, in degrees. */
  guessAngle: number;
  /** Where the student puts the pivot of a rod, in metres from A. */
  pivot: number;
  /** Where the student puts A's velocity on the circle of outcomes, in degrees from its start. */
  roundCircle: number;
  /** The direction of the student's normal, and how far they have turned a copy of it, in degrees. */
  lineAngle: number;
  turned: number;
  /** The normal component that the student marks, and where they put the tail of a tangent arrow. */
  foot: number;
  tailX: number;
  tailY: number;
  turn: number;
  stretch: number;
  ride: number;
  follow: number;
}

const VELOCITY = {
  default: 0,
  measure: 'speed',
  min: -50,
  max: 50,
  step: 0.1,
  stops: evenStops(-6, 6, 0.1),
} as const;
/** It has room for a component of any velocity, before or after. */
const ANY_VELOCITY = { ...VELOCITY, min: -250, max: 250 } as const;
const ANGLE = {
  default: 0,
  measure: 'angle',
  min: -360,
  max: 360,
  step: 1,
  stops: evenStops(-180, 180, 1),
} as const;
const LENGTH = { default: 0, measure: 'length' } as const;
const OF_A = { term: 'a', shortLabel: 'A' };
const OF_B = { term: 'b', shortLabel: 'B' };

export const TWO_BALL_PARAMETERS = {
  ...MASSES,
  ratio: {
    label: 'Mass ratio',
    key: 'r',
    default: 1,
    measure: 'ratio',
    // Short of its two limits, it stays where doubles can draw it.
    min: 1e-9,
    max: 1e9,
    takesLimits: true,
    step: 0.1,
    stops: RATIO_STOPS,
    derived: {
      get: ({ massA, massB }) => massB / massA,
      set: ({ massA }, ratio) => ({ massB: ratio * massA }),
    },
  },
  vAx: {
    ...VELOCITY,
    ...OF_A,
    label: 'Velocity of A',
    key: 'vax',
    labelBeside: { vAy: 'Velocity of A, x' },
  },
  vAy: {
    ...VELOCITY,
    ...OF_A,
    label: 'Velocity of A, y',
    key: 'vay',
    axis: 'y',
  },
  vBx: {
    ...VELOCITY,
    ...OF_B,
    label: 'Velocity of B',
    key: 'vbx',
    labelBeside: { vAy: 'Velocity of B, x' },
  },
  vBy: {
    ...VELOCITY,
    ...OF_B,
    label: 'Velocity of B, y',
    key: 'vby',
    axis: 'y',
  },
  angle: {
    ...ANGLE,
    label: 'Angle of the normal',
    shortLabel: 'Angle',
    key: 'n',
    // Where the balls start apart, it is not the normal.
    labelBeside: { gap: 'Direction of B at the start' },
  },
  gap: { ...LENGTH, label: 'Gap', key: 'gap', min: 0.1, max: 5, step: 0.05 },
  restitution: RESTITUTION,
  overlap: {
    ...LENGTH,
    label: 'Overlap',
    key: 'overlap',
    min: 0,
    max: 0.3,
    step: 0.01,
  },

  trialA: { ...VELOCITY, ...OF_A, label: 'Trial for A', key: 'ta' },
  trialB: { ...VELOCITY, ...OF_B, label: 'Trial for B', key: 'tb' },
  trialSlope: {
    label: 'Your slope',
    key: 'slope',
    default: 0,
    measure: 'plain',
    min: -1000,
    max: 1000,
    step: 0.05,
  },
  trialSeparation: {
    ...VELOCITY,
    label: 'Your speed of separation',
    key: 'sep',
    min: -100,
    max: 100,
  },
  guessAngle: { ...ANGLE, label: 'Your guess', key: 'guess' },
  pivot: {
    ...LENGTH,
    label: 'Pivot’s distance from A',
    key: 'pivot',
    min: 0,
    max: ROD,
    step: 0.01,
  },
  roundCircle: { ...ANGLE, label: 'Angle round the circle', key: 'round' },
  lineAngle: { ...ANGLE, label: 'Your line', key: 'line', period: 180 },
  turned: { ...ANGLE, label: 'Your turn from the normal', key: 'turned' },
  foot: { ...ANY_VELOCITY, label: 'Your normal component', key: 'foot' },
  tailX: { ...ANY_VELOCITY, label: 'Tail of your arrow, x', key: 'tailx' },
  tailY: { ...ANY_VELOCITY, label: 'Tail of your arrow, y', key: 'taily' },

  turn: { ...GRADUAL_VIEW, label: 'Turn the view', key: 'turn' },
  stretch: STRETCH,
  ride: {
    ...GRADUAL_VIEW,
    label: 'Move with the centre of mass',
    shortLabel: 'Move with it',
    key: 'ride',
  },
  follow: { ...GRADUAL_VIEW, label: 'Move with A', key: 'follow' },
} satisfies Record<string, NumberParameter<TwoBallValues>>;

export function trialOf({ trialA, trialB }: TwoBallValues): Pair {
  return { a: trialA, b: trialB };
}
