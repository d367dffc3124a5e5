import type { StepOutline } from '../formats/lesson.ts';

/** The collision on the home page. */
export const OPENING_SHOT: StepOutline = {
  id: 'opening-shot',
  title: 'A glancing hit',
  figures: {
    table: ['contact', 'pathsIn', 'pathsOut', 'handles', 'velocities'],
  },
  set: { massA: 2.5, massB: 2, vAx: 5, vAy: 0.5, vBx: -4, vBy: 0, angle: 17 },
  aimed: true,
  play: 'whole',
};
