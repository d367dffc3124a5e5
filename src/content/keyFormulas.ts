export interface KeyFormula {
  name: string;
  /** When it is true. */
  condition: string;
  tex: string;
  /** The step that shows why, as `lesson/step`. */
  place: string;
}

const tex = String.raw;

export const KEY_FORMULAS: readonly KeyFormula[] = [
  {
    name: 'Conservation of momentum',
    condition: 'For any collision in an isolated system.',
    tex: tex`\mA\vA + \mB\vB = \mA\A{v_A'} + \mB\B{v_B'}`,
    place: 'two-laws/momentum',
  },
  {
    name: 'Conservation of kinetic energy',
    condition: 'For an elastic collision.',
    tex: tex`\half\mA\A{v_A^2} + \half\mB\B{v_B^2} = \half\mA\A{v_A'^{\,2}} + \half\mB\B{v_B'^{\,2}}`,
    place: 'two-laws/energy',
  },
  {
    name: 'Components along the normal and the tangent',
    condition: 'θ is the angle from the normal to the velocity.',
    tex: tex`\before{v_n} = \before{v}\cos\theta \qquad \before{v_t} = \before{v}\sin\theta`,
    place: 'normal-and-tangent/split',
  },
  {
    name: 'Speed of separation equals speed of approach',
    condition: 'For an elastic collision, along the normal.',
    tex: tex`\B{v_B'} - \A{v_A'} = \vA - \vB`,
    place: 'line-and-ellipse/diagonal',
  },
  {
    name: 'The velocity after an elastic collision',
    condition: 'Along the normal. Exchange A and B for the other ball.',
    tex: tex`\A{v_A'} = \frac{(\mA - \mB)\,\vA + 2\mB\vB}{\mA + \mB}`,
    place: 'line-and-ellipse/solve',
  },
  {
    name: 'The fraction of kinetic energy transferred',
    condition:
      'For a head-on elastic collision with B at rest. r is the mass ratio.',
    tex: tex`\frac{4r}{(1 + r)^2}`,
    place: 'mass-ratio/energy-share',
  },
  {
    name: 'The largest deflection',
    condition: 'For an elastic collision with a lighter B at rest.',
    tex: tex`\sin\theta_{\text{max}} = \mB / \mA`,
    place: 'glancing-blows/largest',
  },
  {
    name: 'Newton’s law of restitution',
    condition: 'Along the normal. e is the coefficient of restitution.',
    tex: tex`\B{v_B'} - \A{v_A'} = e\,(\vA - \vB)`,
    place: 'lost-energy/restitution',
  },
  {
    name: 'The kinetic energy lost',
    condition: 'The velocities are along the normal.',
    tex: tex`(1 - e^2) \cdot \half\,\frac{\mA\mB}{\mA + \mB}\,(\vA - \vB)^2`,
    place: 'lost-energy/ledger',
  },
  {
    name: 'Impulse and mean force',
    condition: 'Δt is the contact time, in seconds.',
    tex: tex`\J = F_{\text{mean}}\,\Delta t = m\after{v} - m\before{v}`,
    place: 'impulse/mean-force',
  },
  {
    name: 'Newton’s second law',
    condition: 'F is the net force. It is the slope of a momentum–time graph.',
    tex: tex`F = \frac{\Delta p}{\Delta t}`,
    place: 'impulse/second-law',
  },
  {
    name: 'Recoil',
    condition: 'For two objects that start at rest and push each other apart.',
    tex: tex`\mA\A{v_A'} = -\mB\B{v_B'}`,
    place: 'systems/recoil',
  },
  {
    name: 'The ballistic pendulum',
    condition: 'A is the bullet, and B is the block, which rises by h.',
    tex: tex`\mA\vA = (\mA + \mB)\sqrt{2gh}`,
    place: 'systems/bullet',
  },
  {
    name: 'The components of a momentum',
    condition:
      'θ is measured anticlockwise from the x axis. Each total component is conserved.',
    tex: tex`p_x = mv\cos\theta \qquad p_y = mv\sin\theta`,
    place: 'components/resolve',
  },
  {
    name: 'A bounce off a smooth wall',
    condition: 'The wall is along x. e is the coefficient of restitution.',
    tex: tex`\after{v_x} = \before{v_x} \qquad \after{v_y} = -e\,\before{v_y}`,
    place: 'components/restitution',
  },
];
