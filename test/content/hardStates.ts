const HEAD_ON = { vAx: 4, vAy: 0, vBx: -1, vBy: 0, angle: 0 };

/** Numbers that strain a figure or a sentence. A step takes those that it offers. */
export const HARD_STATES = {
  'head-on': HEAD_ON,
  'a miss': { ...HEAD_ON, angle: 60, gap: 1 },
  parting: { ...HEAD_ON, vAx: -2, vBx: 3 },
  'equal velocities': { ...HEAD_ON, vAx: 2, vBx: 2 },
  'both at rest': { ...HEAD_ON, vAx: 0, vBx: 0 },
  'a pure graze': { ...HEAD_ON, angle: 90 },
  'A at rest': { ...HEAD_ON, vAx: 0, ratio: 0 },
  'ratio 0': { ...HEAD_ON, ratio: 0 },
  'ratio 1e-6': { ...HEAD_ON, ratio: 1e-6, massA: 1000, massB: 0.001 },
  'ratio 1e6': { ...HEAD_ON, ratio: 1e6, massA: 0.001, massB: 1000 },
  'ratio ∞': { ...HEAD_ON, ratio: Infinity },
  'no bounce': { ...HEAD_ON, restitution: 0, overlap: 0, ride: 100 },
  'an explosion': { ...HEAD_ON, restitution: 1.5, overlap: 0.3, ride: 50 },
  'a wild launch': {
    aim: 180,
    launch: 9,
    frameRate: 5,
    bumper1x: 0.2,
    bumper1y: 0.16,
  },
  'top speed': { vAx: 50, vAy: -50, vBx: -50, vBy: 50, angle: -33 },
  'a crawl': { ...HEAD_ON, vAx: 1.234e-9, vBx: -3.21e-10 },
};
