export interface GlossaryEntry {
  name: string;
  /** A regular expression for the words that name it in a lesson. */
  words: string;
  definition: string;
  tex?: string;
}

/** By id. A lesson defines each with `Define`, and the build marks its other uses. */
export const GLOSSARY: Record<string, GlossaryEntry> = {
  velocity: {
    name: 'velocity',
    words: 'velocit(?:y|ies)',
    definition:
      'Speed together with direction. Along a line, its sign gives the direction.',
  },
  momentum: {
    name: 'momentum',
    words: 'moment(?:um|a)',
    definition:
      'Mass times velocity. It has the direction of the velocity, and is measured in kg·m/s.',
    tex: 'p = mv',
  },
  conserved: {
    name: 'conserved',
    words: 'conserv(?:ed?|es|ing|ation)',
    definition:
      'A total is conserved if it is the same after an event as it was before.',
  },
  system: {
    name: 'system',
    words: 'systems?',
    definition:
      'The objects that we choose to study together, such as two balls.',
  },
  'external-force': {
    name: 'external force',
    words: 'external forces?',
    definition:
      'A force on a system from something outside it. If the net external force is zero, the total momentum is conserved.',
  },
  isolated: {
    name: 'isolated',
    words: 'isolated',
    definition: 'A system is isolated if no net external force acts on it.',
  },
  'third-law': {
    name: 'Newton’s third law',
    words: 'Newton’s third law',
    definition:
      'When A exerts a force on B, B exerts a force of equal size on A, in the opposite direction.',
  },
  acceleration: {
    name: 'acceleration',
    words: 'accelerations?',
    definition: 'The change in velocity in each second. Its unit is m/s².',
  },
  'second-law': {
    name: 'Newton’s second law',
    words: 'Newton’s second law',
    definition:
      'The total force on an object equals its mass times its acceleration. This is also its change in momentum in each second.',
    tex: 'F = ma',
  },
  impulse: {
    name: 'impulse',
    words: 'impulses?',
    definition:
      'Force times the time for which it acts: the area under a force–time graph. It equals the change in momentum.',
    tex: '\\J = \\Delta p',
  },
  'kinetic-energy': {
    name: 'kinetic energy',
    words: 'kinetic energ(?:y|ies)',
    definition:
      'The energy that an object has because it moves. It is never negative, and is measured in joules.',
    tex: 'K = \\half mv^2',
  },
  elastic: {
    name: 'elastic collision',
    words: 'elastic(?:ally)?(?: collisions?)?',
    definition: 'A collision in which the total kinetic energy is conserved.',
  },
  vector: {
    name: 'vector',
    words: 'vectors?',
    definition:
      'A quantity with a magnitude and a direction. It is drawn as an arrow.',
  },
  component: {
    name: 'component',
    words: 'components?',
    definition:
      'The amount of a vector that lies along one chosen direction. It is negative if the vector points against that direction.',
  },
  magnitude: {
    name: 'magnitude',
    words: 'magnitudes?',
    definition:
      'The size of a vector, without its direction. The magnitude of a velocity is the speed.',
    tex: 'v = \\sqrt{v_x^2 + v_y^2}',
  },
  oblique: {
    name: 'oblique collision',
    words: '(?:oblique|glancing)(?: collisions?)?',
    definition:
      'A collision in which the balls do not approach along their line of centres. It is also called a glancing collision.',
  },
  'line-of-centres': {
    name: 'line of centres',
    words: 'line of centres',
    definition:
      'The line through the centres of two balls as they touch. Smooth balls exert forces only along it.',
  },
  normal: {
    name: 'normal',
    words: 'normal',
    definition:
      'The direction perpendicular to two surfaces where they touch. For two balls, it is along the line of centres.',
  },
  tangent: {
    name: 'tangent',
    words: 'tangent',
    definition:
      'The direction along two surfaces where they touch. It is perpendicular to the normal.',
  },
  'unit-vector': {
    name: 'unit vector',
    words: 'unit vectors?',
    definition:
      'A vector of magnitude 1, with no unit. It gives only a direction, and its symbol has a hat.',
  },
  'dot-product': {
    name: 'dot product',
    words: 'dot products?',
    definition:
      'Multiply the x components of two vectors, multiply the y components, and add. With a unit vector, this gives the component in that direction.',
    tex: '\\vec v \\cdot \\n = v_x n_x + v_y n_y',
  },
  'momentum-line': {
    name: 'momentum line',
    words: 'momentum line',
    definition:
      'On a graph of B’s velocity against A’s, the straight line of all points with the same total momentum.',
  },
  'energy-ellipse': {
    name: 'energy ellipse',
    words: 'energy ellipse',
    definition:
      'On a graph of B’s velocity against A’s, the curve of all points with the same total kinetic energy.',
  },
  'pre-collision': {
    name: 'pre-collision solution',
    words: 'pre-collision(?: solution)?',
    definition:
      'The pair of velocities before the collision. It satisfies both conservation equations, because nothing has changed yet.',
  },
  'post-collision': {
    name: 'post-collision solution',
    words: 'post-collision(?: solution)?',
    definition:
      'The pair of velocities after the collision. It is the other solution of the two conservation equations.',
  },
  'relative-velocity': {
    name: 'relative velocity',
    words: 'relative velocit(?:y|ies)',
    definition:
      'The velocity of one object as seen from another: the difference of their velocities.',
  },
  approach: {
    name: 'speed of approach',
    words: 'speed of approach',
    definition:
      'How fast the gap between two balls gets smaller before they collide, measured along the normal.',
    tex: 'v_A - v_B',
  },
  separation: {
    name: 'speed of separation',
    words: 'speed of separation',
    definition:
      'How fast the gap between two balls gets larger after they collide, measured along the normal.',
    tex: "v_B' - v_A'",
  },
  'mass-ratio': {
    name: 'mass ratio',
    words: 'mass ratios?',
    definition: 'B’s mass divided by A’s mass.',
    tex: 'r = m_B / m_A',
  },
  logarithmic: {
    name: 'logarithmic axis',
    words: 'logarithmic(?: ax[ie]s| scales?)?',
    definition:
      'An axis on which each equal step multiplies the value by the same number, such as 10.',
  },
  limit: {
    name: 'limit',
    words: 'limits?',
    definition:
      'The value that a result comes closer and closer to, as another number becomes very large or very small.',
  },
  frame: {
    name: 'frame of reference',
    words: 'frames? of reference',
    definition:
      'The point of view from which velocities are measured, such as the ground or a moving bat.',
  },
  deflection: {
    name: 'deflection',
    words: 'deflections?',
    definition:
      'The angle between a ball’s direction before a collision and its direction after.',
  },
  'centre-of-mass': {
    name: 'centre of mass',
    words: 'centre of mass',
    definition:
      'The average position of a system, weighted by mass. If the system is isolated, it moves at a constant velocity.',
    tex: 'v_{\\text{cm}} = \\dfrac{m_A v_A + m_B v_B}{m_A + m_B}',
  },
  'cm-frame': {
    name: 'centre-of-mass frame',
    words: 'centre-of-mass frame',
    definition:
      'The frame of reference that moves with the centre of mass. In it, the total momentum is zero.',
  },
  inelastic: {
    name: 'inelastic collision',
    words: 'inelastic(?: collisions?)?',
    definition:
      'A collision in which some kinetic energy becomes other forms of energy. Momentum is still conserved.',
  },
  'perfectly-inelastic': {
    name: 'perfectly inelastic collision',
    words: 'perfectly inelastic(?: collisions?)?',
    definition:
      'A collision after which the balls have the same velocity along the normal. It loses the most kinetic energy that momentum allows.',
  },
  restitution: {
    name: 'coefficient of restitution',
    words: '(?:coefficient of )?restitution',
    definition:
      'The speed of separation divided by the speed of approach. It is 1 for an elastic collision, and 0 for a perfectly inelastic one.',
    tex: "e = \\dfrac{v_B' - v_A'}{v_A - v_B}",
  },
  'reduced-mass': {
    name: 'reduced mass',
    words: 'reduced mass',
    definition:
      'The product of two masses divided by their sum. It gives the kinetic energy of their relative motion.',
    tex: '\\mu = \\dfrac{m_A m_B}{m_A + m_B}',
  },
  'contact-time': {
    name: 'contact time',
    words: 'contact times?',
    definition:
      'The time for which two objects touch in a collision. A softer object makes it longer.',
  },
  'peak-force': {
    name: 'peak force',
    words: 'peak forces?',
    definition:
      'The largest force during a collision: the top of the force–time graph.',
  },
  'mean-force': {
    name: 'mean force',
    words: '(?:mean|average) forces?',
    definition:
      'The constant force that would give the same impulse in the same time. It is also called the average force.',
    tex: 'F_{\\text{mean}} = \\dfrac{\\Delta p}{\\Delta t}',
  },
  'crumple-zone': {
    name: 'crumple zone',
    words: 'crumple zones?',
    definition:
      'A part of a car that is made to fold in a crash. It makes the stop take longer, so the force is smaller.',
  },
  'internal-force': {
    name: 'internal force',
    words: 'internal forces?',
    definition:
      'A force on one part of a system from another part. Internal forces cannot change the total momentum.',
  },
  recoil: {
    name: 'recoil',
    words: 'recoil(?:s|ed|ing)?',
    definition:
      'The backward motion of an object that pushes another object forwards.',
  },
  explosion: {
    name: 'explosion',
    words: 'explosions?',
    definition:
      'An event in which internal forces push the parts of a system apart. Momentum is conserved, and stored energy becomes kinetic energy.',
  },
  'ballistic-pendulum': {
    name: 'ballistic pendulum',
    words: 'ballistic pendulum',
    definition:
      'A hanging block that catches a bullet. The height of its swing gives the speed of the bullet.',
  },
  'potential-energy': {
    name: 'gravitational potential energy',
    words: '(?:gravitational )?potential energy',
    definition:
      'The energy that an object gains by rising through a height h. On Earth, g is about 9.8 m/s².',
    tex: 'mgh',
  },
  'momentum-triangle': {
    name: 'momentum triangle',
    words: 'momentum triangles?',
    definition:
      'Two momenta drawn tip to tail, with their total as the third side.',
  },
  'frame-rate': {
    name: 'frame rate',
    words: 'frame rates?',
    definition:
      'How many times each second a program moves its objects and draws them.',
  },
  tunnelling: {
    name: 'tunnelling',
    words: 'tunnelling',
    definition:
      'A fault in a simulation: a fast object passes through another between two frames, so no collision is found.',
  },
  'time-of-impact': {
    name: 'time of impact',
    words: 'time of impact',
    definition:
      'The moment at which two moving objects first touch, found by solving an equation instead of by testing each frame.',
  },
  'inscribed-angle': {
    name: 'inscribed angle theorem',
    words: 'inscribed angle theorem',
    definition:
      'The angle that an arc makes at the centre of a circle is twice the angle that it makes at a point on the rest of the circle.',
  },
  maxwell: {
    name: 'Maxwell–Boltzmann distribution',
    words: 'Maxwell–Boltzmann distribution',
    definition:
      'The spread of speeds that collisions produce in a gas, whatever speeds it starts with.',
  },
  brownian: {
    name: 'Brownian motion',
    words: 'Brownian motion',
    definition:
      'The irregular motion of a small grain in a gas or liquid, caused by the molecules around it.',
  },
  equipartition: {
    name: 'equipartition',
    words: 'equipartition',
    definition:
      'In a gas that has settled, heavy and light particles have the same mean kinetic energy.',
  },
  'mean-square': {
    name: 'mean squared displacement',
    words: 'mean squared displacement',
    definition:
      'The average of the square of the distance that each grain has moved. In Brownian motion, it grows in proportion to time.',
  },
  'log-log': {
    name: 'log–log plot',
    words: 'log–log (?:plot|graph)',
    definition:
      'A graph with two logarithmic axes. A power law is a straight line on it, and the slope of that line is the power.',
  },
};
