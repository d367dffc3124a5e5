import type { WorkedLine } from '../../formats/worked.ts';
import type { Pair } from '../../physics/normalRule.ts';
import type { Aim, Root } from '../../physics/solve/aimed.ts';
import { otherThan } from '../../physics/solve/problem.ts';
import { length } from '../../physics/vec.ts';
import { byMomentum } from './byMomentum.ts';
import { GAP, of, safe, SPEED } from './pen.ts';
import {
  speedsAndDirections,
  symbol,
  totalMomentum,
  type Desk,
} from './shared.ts';

const REFUSALS: Record<NonNullable<Root['refused']>, string> = {
  backwards:
    'A negative speed would point the opposite way, so it is no answer.',
  stopped:
    'A speed of zero is the head-on hit, after which the ball has no direction.',
  untouched: 'The speed that it came in with means that they missed.',
};

export function byDirection(
  desk: Desk,
  ball: keyof Pair,
  degrees: number,
  aim: Aim,
): WorkedLine[] {
  const { problem, pen } = desk;
  const { step } = pen;
  const { centre, radius, ahead, aside, halfChord, roots } = aim;
  const letter = ball.toUpperCase();
  const scale = Math.max(radius, length(centre));
  const angle = `${safe(pen.given(degrees))}^\\circ`;
  const speed = of(ball, "v_#'");
  const answers = roots.filter(({ refused }) => !refused);
  const refusals = [
    ...new Set(
      roots.flatMap(({ refused }) => (refused ? REFUSALS[refused] : [])),
    ),
  ];

  return [
    totalMomentum(desk, problem.before),
    {
      words: `Seen from the centre of mass, an elastic collision only turns a ball’s velocity. So ${letter}’s new velocity lies on a circle of radius $R$ about the centre of mass’s velocity, $\\P{\\vec u}$.`,
      lesson: 'glancing-blows/circle',
      rows: [
        `\\P{\\vec u} &= \\frac{\\P{\\vec p}}{\\mA + \\mB} = ${pen.pair(centre, step, scale)}${SPEED} ${GAP} R &= |${symbol(desk, ball)} - \\P{\\vec u}| = ${step(radius)}${SPEED}`,
      ],
    },
    {
      words: `Split $\\P{\\vec u}$ into a part along ${letter}’s outgoing direction, and a part across it.`,
      lesson: 'normal-and-tangent/split',
      rows: [
        `u_1 &= \\P{\\vec u} \\cdot (\\cos ${angle},\\, \\sin ${angle}) = ${step(ahead, scale)}`,
        `u_2 &= \\P{\\vec u} \\cdot (-\\sin ${angle},\\, \\cos ${angle}) = ${step(aside, scale)}`,
      ],
    },
    {
      words:
        halfChord === undefined
          ? 'Pythagoras says where that direction crosses the circle. Here the root is of a negative number: it never does.'
          : `Pythagoras says where that direction crosses the circle. ${refusals.join(' ') || (roots.length === 2 ? 'Both crossings are real outcomes, from two different contact points.' : 'It just touches, so this is the widest angle possible.')}`,
      lesson: 'glancing-blows/largest',
      rows: [
        `${speed} &= u_1 \\pm \\sqrt{R^2 - u_2^2}`,
        `&= ${step(ahead, scale)} \\pm \\sqrt{${safe(step(radius))}^2 - ${safe(step(aside, scale))}^2}`,
        ...(roots.length > 0
          ? [
              `&= ${roots.map((root) => pen.result(root.speed)).join(' \\text{ or } ')}${SPEED}`,
            ]
          : []),
      ],
    },
    ...answers.flatMap(({ after, speed: value }): WorkedLine[] => {
      const line = byMomentum(desk, ball, after);
      const words = `With $${speed} = ${step(value)}$, $${symbol(desk, ball, "'")} = ${pen.pair(after[ball], step)}$. ${line.words}`;
      return [
        { ...line, words },
        ...speedsAndDirections(desk, after, [otherThan(ball)]),
      ];
    }),
  ];
}
