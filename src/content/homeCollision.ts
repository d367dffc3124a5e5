import type { StepOutline } from '../formats/lesson.ts';

/** The collision on the home page. */
export const HOME_COLLISION: StepOutline = {
  id: 'opening-shot',
  title: 'The whole method',
  figures: {
    method: [
      'paths',
      'balls',
      'lines',
      'components',
      'sums',
      'velocities',
      'solutions',
    ],
  },
  // The normal is (0.96, 0.28). These velocities have whole components along it and the tangent.
  set: {
    massA: 3,
    massB: 2,
    vAx: 4,
    vAy: -3,
    vBx: -2.76,
    vBy: 2.32,
    angle: 16.26020470831196,
  },
  play: 'method',
};
