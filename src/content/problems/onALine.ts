import { asGiven } from '../../formats/significantFigures.ts';
import { snap } from '../../formats/formatNumber.ts';
import { audit } from '../../physics/solve/audit.ts';
import { outcomeOf } from '../../physics/solve/mistakes.ts';
import type { Known, Problem } from '../../physics/solve/problem.ts';
import { vec } from '../../physics/vec.ts';
import type { Kind } from './kind.ts';
import { kilograms } from './masses.ts';
import { marked, type Asked } from './slips.ts';

import {
  heading,
  leaving,
  meeting,
  RIGHTWARDS,
  setting,
  SIGNS,
} from './track.ts';

const ELASTIC: Known = { kind: 'restitution', restitution: 1 };
const both: Asked = ({ a, b }) => [a.x, b.x];
const BOTH_PARTS = [leaving('A'), leaving('B')];

export const momentum: Kind = {
  id: 'momentum',
  title: 'Total momentum',
  lessons: [1],
  draft(dice) {
    const problem = meeting(dice, { kind: 'stick' });
    const { before } = problem;
    return {
      text: `${setting(dice, problem)} What is their total momentum? ${RIGHTWARDS}`,
      parts: [{ name: 'Total momentum', unit: 'kg·m/s' }],
      hints: [
        SIGNS,
        'Each one’s momentum is its mass times its velocity. Add the two.',
      ],
      beforeOnly: true,
      lines: 1,
      ...marked(
        problem,
        (after, read) => [audit(read, after).momentum.before.x],
        ['sign', 'swapped'],
        {
          id: 'no-masses',
          reply:
            'That adds the velocities alone. Multiply each by its own mass first.',
          values: [before.a.x + before.b.x],
        },
      ),
    };
  },
};

export const missing: Kind = {
  id: 'missing',
  title: 'The other ball',
  lessons: [1],
  draft(dice) {
    const bounce = meeting(dice, {
      kind: 'restitution',
      restitution: dice.whole(4, 9) / 10,
    });
    const velocity = vec(snap(outcomeOf(bounce).a.x, 0.5), 0);
    const problem: Problem = {
      ...bounce,
      known: { kind: 'velocity', ball: 'a', velocity },
    };
    const { restitution = 0 } = audit(problem, outcomeOf(problem));
    if (velocity.x === 0 || restitution < 0.1 || restitution > 0.999)
      return undefined;
    return {
      text: `${setting(dice, problem)} They collide, and afterwards A moves ${heading(velocity.x)}. Find B’s velocity. ${RIGHTWARDS}`,
      told: { a: velocity },
      parts: [leaving('B')],
      hints: [
        SIGNS,
        'The total momentum is the same afterwards. Work it out from the velocities before.',
        'Take away A’s new momentum. What is left is B’s.',
      ],
      lines: 2,
      ...marked(problem, ({ b }) => [b.x], [
        'sign',
        'swapped',
        'sticking',
        'before',
      ]),
    };
  },
};

const TWO_EQUATIONS = [
  SIGNS,
  'Two unknowns need two equations. The first is that the total momentum is kept.',
];

export const headOn: Kind = {
  id: 'head-on',
  title: 'Elastic, head-on',
  lessons: [3, 9],
  draft(dice) {
    const problem = meeting(dice, ELASTIC);
    return {
      text: `${setting(dice, problem)} They collide elastically. Find both velocities afterwards. ${RIGHTWARDS}`,
      parts: BOTH_PARTS,
      hints: [
        ...TWO_EQUATIONS,
        "The second is that they part as fast as they closed: $\\B{v_B'} - \\A{v_A'} = \\vA - \\vB$.",
      ],
      ...marked(problem, both, ['sign', 'swapped', 'before', 'sticking']),
    };
  },
};

export const crossing: Kind = {
  id: 'crossing',
  title: 'The second crossing',
  lessons: [3, 9],
  draft(dice) {
    const problem = meeting(dice, ELASTIC);
    const after = outcomeOf(problem);
    return {
      text: `${setting(dice, problem)} They collide elastically. Which point of the velocity plane shows them afterwards? ${RIGHTWARDS}`,
      parts: BOTH_PARTS,
      drag: { as: 'point', step: 0.5, reach: 9 },
      hints: [
        'Energy is kept, so the point is on the ellipse.',
        'Momentum is kept, so it is also on a line through the point before. That line’s slope is $-\\mA/\\mB$.',
        'Follow the line across the ellipse, to the other side.',
      ],
      ...marked(problem, both, ['swapped', 'before', 'sticking'], {
        id: 'axes',
        reply:
          'Those are the right two numbers, the wrong way round. A’s velocity goes across, and B’s up.',
        values: [after.b.x, after.a.x],
      }),
    };
  },
};

export const bat: Kind = {
  id: 'bat',
  title: 'Off a moving bat',
  lessons: [4],
  draft(dice) {
    const before = {
      a: vec(dice.whole(4, 30), 0),
      b: vec(-dice.whole(2, 20), 0),
    };
    const mass = { a: dice.pick([0.05, 0.06, 0.15, 0.4]), b: Infinity };
    const thing = dice.pick(['bat', 'paddle', 'piston', 'lorry']);
    return {
      text: `Ball A, of ${kilograms(mass.a)}, moves ${heading(before.a.x)}. It bounces elastically off a ${thing}, B, that moves ${heading(before.b.x)} and is too heavy to be slowed. Find A’s velocity afterwards. ${RIGHTWARDS}`,
      parts: [leaving('A')],
      hints: [
        SIGNS,
        'How fast do they close? In an elastic bounce they part just as fast.',
        'B carries on as it was, so A pulls away from a thing that is itself moving.',
      ],
      ...marked(
        { mass, before, known: ELASTIC, inPlane: false },
        ({ a }) => [a.x],
        ['sign', 'still-wall', 'sticking'],
        {
          id: 'relative',
          reply:
            'That is A’s velocity as B sees it. B is moving too, so add its velocity once more.',
          values: [before.b.x - before.a.x],
        },
      ),
    };
  },
};

export const stick: Kind = {
  id: 'stick',
  title: 'Sticking together',
  lessons: [6],
  draft(dice) {
    const problem = meeting(dice, { kind: 'stick' });
    const { after, energy } = audit(problem, outcomeOf(problem));
    return {
      text: `${setting(dice, problem)} They collide and stick. Find their velocity afterwards, and the kinetic energy that is lost. ${RIGHTWARDS}`,
      parts: [
        { name: 'Their velocity after', unit: 'm/s' },
        { name: 'Energy lost', unit: 'J' },
      ],
      hints: [
        SIGNS,
        'Momentum is kept even when they stick. Share the total over both masses.',
        'Work out $\\half m v^2$ for everything before, and again after.',
      ],
      ...marked(
        problem,
        (outcome, read) => [outcome.a.x, audit(read, outcome).energyLost],
        ['sign', 'swapped'],
        {
          id: 'left',
          reply:
            'The velocity is right, but that is the energy that is left. Take it from what there was.',
          values: [after.a.x, energy.after],
        },
        {
          id: 'all',
          reply:
            'The velocity is right, but that is all the energy that there was. The pair keeps some, as it still moves.',
          values: [after.a.x, energy.before],
        },
      ),
    };
  },
};

export const bounce: Kind = {
  id: 'bounce',
  title: 'A softer bounce',
  lessons: [6],
  draft(dice) {
    const restitution = dice.pick([0.2, 0.25, 0.4, 0.5, 0.6, 0.75, 0.8]);
    const problem = meeting(dice, { kind: 'restitution', restitution });
    return {
      text: `${setting(dice, problem)} They collide with a restitution of ${asGiven(restitution)}. Find both velocities afterwards. ${RIGHTWARDS}`,
      parts: BOTH_PARTS,
      hints: [
        ...TWO_EQUATIONS,
        "The second is the restitution: $\\B{v_B'} - \\A{v_A'} = e\\,(\\vA - \\vB)$.",
      ],
      lines: 3,
      ...marked(problem, both, ['sign', 'swapped', 'elastic', 'sticking']),
    };
  },
};
