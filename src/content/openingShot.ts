import type { StepOutline } from '../formats/lesson.ts';

/** The collision on the home page. */
export const OPENING_SHOT: StepOutline = {
  id: 'opening-shot',
  title: 'A glancing hit',
  figures: {
    table: [
      'contact',
      'pathsIn',
      'pathsOut',
      'handles',
      'velocities',
      'placeB',
    ],
  },
  set: {
    massA: 2,
    massB: 1.5,
    vAx: 4.5,
    vAy: 0.5,
    vBx: -1,
    vBy: -0.5,
    angle: 40,
  },
  aimed: true,
  play: 'whole',
};
