import type { Outcome } from '../../src/physics/encounter.ts';
import type { Setup } from '../../src/physics/setup.ts';

/** Each way for two balls to meet or not. Their radii add up to 0.5 m. */
export const STATES: [string, Outcome, Partial<Setup>][] = [
  ['touching head-on', 'hit', { vAx: 4, vBx: -1 }],
  ['touching at a slant', 'hit', { vAx: 4, vBy: -1, angle: 40 }],
  ['touching at a crawl', 'hit', { vAx: 1e-100 }],
  ['closing with A at rest', 'hit', { vBx: -2 }],
  ['aimed at each other', 'hit', { vAx: 2, gap: 1, angle: 10 }],
  ['aimed just inside the edge', 'hit', { vAx: 2, gap: 0.5, angle: 29.999 }],
  ['aimed just outside the edge', 'miss', { vAx: 2, gap: 0.5, angle: 30.001 }],
  ['aimed wide', 'miss', { vAx: 3, vAy: 1, gap: 1, angle: 55 }],
  // The centres are 1 m apart, and sin 30° is a half.
  ['aimed exactly at the edge', 'graze', { vAx: 2, gap: 0.5, angle: 30 }],
  ['aimed exactly at the other edge', 'graze', { vAy: 2, gap: 0.5, angle: 60 }],
  ['sliding past along an axis', 'graze', { vAy: 2 }],
  ['sliding past on a diagonal', 'graze', { vAx: 1, vAy: -1, angle: 45 }],
  ['sliding back on a diagonal', 'graze', { vAx: -1, vAy: 1, angle: 45 }],
  ['touching and moving apart', 'parting', { vAx: -1, vBx: 1 }],
  ['apart and moving apart', 'parting', { vAx: -1, gap: 1 }],
  [
    'apart and heading away from the edge',
    'parting',
    { vAx: -2, gap: 0.5, angle: 30 },
  ],
  [
    'already at their nearest',
    'parting',
    { vAx: 1, vAy: -1, angle: 45, gap: 1 },
  ],
  ['touching with equal velocities', 'together', { vAx: 2, vBx: 2 }],
  ['apart with equal velocities', 'together', { vAy: 2, vBy: 2, gap: 1 }],
  ['equal but for rounding', 'together', { vAx: 0.1 + 0.2, vBx: 0.3, gap: 1 }],
  ['touching at rest', 'still', {}],
  ['apart at rest', 'still', { gap: 1 }],
];

export const EXTREME_MASSES = [0, 1e-6, 1, 1e6, Infinity];
