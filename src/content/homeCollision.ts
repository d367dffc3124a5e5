import type { StepOutline } from '../formats/lesson.ts';

/** The collision on the home page. It is not `aimed`, so that the normal holds still while the point is dragged. */
export const HOME_COLLISION: StepOutline = {
  id: 'opening-shot',
  title: 'An oblique collision',
  figures: {
    table: [
      'contact',
      'pathsIn',
      'pathsOut',
      'normalLine',
      'tangentLine',
      'handles',
      'velocities',
    ],
    plane: ['normalAxes', 'ellipse', 'line', 'after', 'before'],
  },
  // The normal is (0.96, 0.28), which makes the numbers on the graph short.
  set: {
    massA: 3,
    massB: 5,
    vAx: 5,
    vAy: 0,
    vBx: -2.5,
    vBy: 0,
    angle: 16.26020470831196,
  },
  play: 'whole',
};
