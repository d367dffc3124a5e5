import type { Objection } from '../../../physics/solve/objections.ts';
import type { Law } from '../../../physics/solve/relations/relation.ts';

/** The step that teaches each topic, as `slug/step`. */
export const TAUGHT_AT = {
  units: 'two-laws/momentum',
  signs: 'two-laws/signs',
  ratio: 'mass-ratio/only-the-ratio',
  momentum: 'two-laws/momentum',
  conservation: 'two-laws/missing-velocity',
  isolated: 'two-laws/isolated',
  kineticEnergy: 'two-laws/kinetic-energy',
  elastic: 'two-laws/energy',
  impulse: 'two-laws/impulse',
  area: 'impulse/area',
  meanForce: 'impulse/mean-force',
  stoppingDistance: 'impulse/crumple-zone',
  stages: 'systems/pendulum',
  height: 'systems/swing',
  external: 'systems/internal',
  explosion: 'systems/shares',
  components: 'components/resolve',
  magnitude: 'components/crossroads',
  normal: 'normal-and-tangent/unit-normal',
  split: 'normal-and-tangent/split',
  rebuild: 'normal-and-tangent/add',
  relative: 'line-and-ellipse/relative',
  twoEquations: 'line-and-ellipse/solve',
  restitution: 'lost-energy/restitution',
  smooth: 'lost-energy/plane',
  stick: 'lost-energy/stick',
  loss: 'lost-energy/find-loss',
  reducedMass: 'lost-energy/reduced-mass',
  centre: 'glancing-blows/centre',
  rightAngle: 'glancing-blows/right-angle',
  circle: 'glancing-blows/circle',
  largest: 'glancing-blows/largest',
};

/** How a working introduces each principle, and its topic. */
export const LAWS: Record<Law, [string, keyof typeof TAUGHT_AT]> = {
  multiple: ['Use the ratio that the problem gives.', 'ratio'],
  resolve: ['Resolve into x and y components.', 'components'],
  magnitude: [
    'Pythagoras’ theorem connects a magnitude with its components. The inverse tangent gives the direction, with a half turn if the x component is negative.',
    'magnitude',
  ],
  'body-momentum': ['Momentum is mass times velocity.', 'momentum'],
  'body-energy': ['Kinetic energy is $\\half m {v}^2$.', 'kineticEnergy'],
  'total-momentum': [
    'Find the total momentum. Use each velocity with its sign.',
    'momentum',
  ],
  momentum: [
    'Momentum is conserved, because no net external force acts.',
    'conservation',
  ],
  'momentum-size': [
    'Momentum is conserved, so its magnitude is too. Pythagoras’ theorem gives that magnitude before the collision, and the total mass times the speed gives it afterwards.',
    'magnitude',
  ],
  rail: [
    'The track holds B to the x axis. Its force is external, so only the x momentum is conserved.',
    'external',
  ],
  carried: [
    'A sticks to B, and B is too heavy for its velocity to change.',
    'stick',
  ],
  relative: [
    'The relative velocity $w$ is the velocity of approach before the collision, and of separation after it.',
    'relative',
  ],
  restitution: [
    'The speed of separation is $e$ times the speed of approach, where $e$ is the coefficient of restitution.',
    'restitution',
  ],
  elastic: [
    'In an elastic collision, the speed of separation equals the speed of approach. This equation replaces conservation of kinetic energy, and has no squares in it.',
    'twoEquations',
  ],
  smooth: [
    'Between smooth bodies, the normal is along the change in their relative velocity. The coefficient of restitution applies along the normal.',
    'smooth',
  ],
  'head-on': [
    'No normal is given, so we assume that the collision is head-on. The normal is then along A’s velocity relative to B.',
    'normal',
  ],
  normal: ['Find the unit normal, which points from A to B.', 'normal'],
  split: [
    'Find the normal and tangent components with dot products. The tangent is the normal turned 90° anticlockwise.',
    'split',
  ],
  rebuild: [
    'A velocity after the collision is made of its new normal component and its unchanged tangent component.',
    'rebuild',
  ],
  'right-angle': [
    'The masses are equal, B is at rest and the collision is elastic. So the two velocities after it are the shorter sides of a right-angled triangle, and A’s velocity before is the hypotenuse.',
    'rightAngle',
  ],
  'total-energy': [
    'Find the total kinetic energy. It depends on the speeds, and not on the directions.',
    'kineticEnergy',
  ],
  energy: [
    'The collision is elastic, so kinetic energy is conserved.',
    'elastic',
  ],
  released: [
    'The energy that is released adds to the kinetic energy.',
    'explosion',
  ],
  lost: ['Compare the kinetic energy before and after.', 'loss'],
  'reduced-mass': [
    'The kinetic energies before and after are too close to subtract. Their difference is the change in the energy of the relative motion.',
    'reducedMass',
  ],
  impulse: ['The impulse on a body equals its change in momentum.', 'impulse'],
  area: [
    'The impulse is the area under the force–time graph. Add the areas of its trapeziums. The contact lasts from the first time to the last.',
    'area',
  ],
  'mean-force': [
    'The impulse is the mean force times the contact time.',
    'meanForce',
  ],
  'mean-speed': [
    'Take the force as constant. A then moves by its mean velocity times the contact time.',
    'stoppingDistance',
  ],
  displacement: [
    'The distance gives the size of A’s displacement, and not its sign.',
    'signs',
  ],
  'relative-speed': [
    'The speed of approach or of separation is the size of the relative velocity $w$.',
    'relative',
  ],
  fall: [
    'Energy is conserved during the fall: $mgh$ becomes $\\half m {v}^2$, and the mass cancels.',
    'height',
  ],
  rise: [
    'Energy is conserved during the rise, after the collision: $\\half m {v}^2$ becomes $mgh$, and the mass cancels.',
    'height',
  ],
  slide: [
    'The friction force is $\\mu m g$. Its work over the sliding distance equals the kinetic energy after the collision.',
    'stages',
  ],
  spring: [
    'The kinetic energy after the collision becomes the energy of the spring.',
    'stages',
  ],
  coast: [
    'After the collision each speed is constant, so distance is speed times time.',
    'signs',
  ],
  centre: [
    'The velocity of the centre of mass is the total momentum divided by the total mass.',
    'centre',
  ],
  circle: [
    'The heavy body’s velocity after lies on a circle of radius $R$ around the velocity of the centre of mass. The line of its direction passes at a distance $s$ from the centre, and meets the circle at a distance $c$ from its nearest point.',
    'circle',
  ],
  deflection: [
    'In the centre-of-mass frame, an elastic collision does not change a body’s speed, $R$. So its velocity after lies on a circle of radius $R$ around the velocity of the centre of mass. The largest angle is that of a tangent to this circle.',
    'largest',
  ],
  drift: [
    'Compare the change in total momentum with the magnitudes of the bodies’ own momenta. We use these because the total itself may be near zero.',
    'isolated',
  ],
  difference: ['Use the equation without squares again.', 'twoEquations'],
};

/** Why a root is left out. */
export const OBJECTIONS: Record<Objection, string> = {
  'no-root': 'No real number would satisfy the other equations.',
  'lacks-root': 'No real number would satisfy the other equations.',
  negative: 'A mass, a time, a distance or a speed would be below zero.',
  zero: 'A mass or a time would be zero, or a body at rest would have a direction.',
  same: 'It gives the same answer.',
  mirror: 'It gives only the mirror image of an answer that we keep.',
  miss: 'The velocities would not change, so the bodies would miss.',
  pulled:
    'The bodies would have to pull on each other, and they can only push.',
  'passes-through': 'One body would pass through the other.',
  'gains-energy':
    'The collision would add kinetic energy, and nothing in the problem releases any.',
  'turns-back':
    'A would turn back, and so move farther than the given distance.',
  'ends-behind': 'A would turn back, and end behind its starting point.',
  'falls-upwards': 'A falling body arrives moving downwards.',
  'rises-downwards': 'A rising body leaves moving upwards.',
  conflict: 'It does not agree with the rest of the data.',
};
