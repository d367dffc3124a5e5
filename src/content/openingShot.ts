import type { StepOutline } from '../formats/lesson.ts';

/** The collision on the home page. */
export const OPENING_SHOT: StepOutline = {
  id: 'opening-shot',
  title: 'A glancing hit',
  figures: {
    table: ['contact', 'pathsIn', 'pathsOut', 'handles', 'velocities'],
  },
  set: { massA: 2, massB: 1.5, vAx: 5, vAy: 0.5, vBx: -3.5, vBy: 0, angle: 52 },
  aimed: true,
  play: 'whole',
};
