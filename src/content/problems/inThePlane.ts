import type { Part } from '../../formats/exercise.ts';
import { asGiven } from '../../formats/significantFigures.ts';
import { snap } from '../../formats/formatNumber.ts';
import type { Pair } from '../../physics/normalRule.ts';
import { outcomeOf, unsigned } from '../../physics/solve/mistakes.ts';
import type {
  Known,
  Problem,
  Velocities,
} from '../../physics/solve/problem.ts';
import {
  along,
  dot,
  length,
  ORIGIN,
  quarterTurn,
  scale,
  subtract,
  toDegrees,
  vec,
  type Vec,
} from '../../physics/vec.ts';
import type { Dice, Kind } from './kind.ts';
import { kilograms, MASSES } from './masses.ts';
import { marked, type Asked } from './slips.ts';

/** From the 3-4-5 triangle, so that the sums come out round. */
const NORMALS = [vec(0.8, 0.6), vec(0.6, 0.8), vec(0.8, -0.6), vec(0.6, -0.8)];

const pair = ({ x, y }: Vec): string => `(${asGiven(x)},\u00a0${asGiven(y)})`;
const moving = (velocity: Vec): string =>
  length(velocity) === 0 ? 'is at rest' : `moves at ${pair(velocity)}\u00a0m/s`;
const normalIs = (normal: Vec): string =>
  `The unit normal, from A’s centre to B’s, is ${pair(normal)}.`;

/** A from the left or from the right. */
function anyNormal(dice: Dice): Vec {
  return scale(dice.pick(NORMALS), dice.pick([1, -1]));
}

function elastic(mass: Pair, before: Velocities, normal: Vec): Problem {
  const known: Known = {
    kind: 'restitution',
    restitution: 1,
    normal: toDegrees(normal),
  };
  return { mass, before, known, inPlane: true };
}

/** Nothing unless the balls close briskly, and slide a little too. */
function glance(
  dice: Dice,
  mayMove: boolean,
): { problem: Problem; normal: Vec } | undefined {
  const normal = anyNormal(dice);
  const upTo = (most: number): Vec =>
    vec(dice.whole(-most, most), dice.whole(-most, most));
  const a = upTo(6);
  const b = mayMove && dice.whole(0, 2) ? upTo(3) : ORIGIN;
  const closes = dot(a, normal) > 0.9 && dot(subtract(a, b), normal) > 1.9;
  if (!closes || Math.abs(dot(a, quarterTurn(normal))) < 0.9) return undefined;
  const mass = { a: dice.pick(MASSES), b: dice.pick(MASSES) };
  return { normal, problem: elastic(mass, { a, b }, normal) };
}

const ofA: Asked = ({ a }) => [a.x, a.y];
const ARROW = { as: 'arrow', step: 0.2, reach: 7 } as const;
const COMPONENTS: Part[] = [
  { name: 'A’s x velocity after', unit: 'm/s' },
  { name: 'A’s y velocity after', unit: 'm/s' },
];
const SPLIT =
  'Split A’s velocity into a normal part and a tangent part, with dot products.';
const REBUILD =
  'The tangent part stays. Multiply each part by its unit vector, and add.';

export const parts: Kind = {
  id: 'parts',
  title: 'Normal and tangent parts',
  lessons: [2, 8],
  draft(dice) {
    const drawn = glance(dice, false);
    if (!drawn) return undefined;
    const { problem, normal } = drawn;
    const velocity = problem.before.a;
    const tangent = quarterTurn(normal);
    const right = [dot(velocity, normal), dot(velocity, tangent)];
    return {
      text: `Puck A ${moving(velocity)} as it touches puck B. ${normalIs(normal)} The unit tangent is ${pair(tangent)}. Find the normal and tangent parts of A’s velocity.`,
      problem,
      parts: [
        { name: 'Normal part', unit: 'm/s' },
        { name: 'Tangent part', unit: 'm/s' },
      ],
      hints: [
        'A part is a shadow, and a dot product measures it.',
        'Multiply x by x and y by y, keeping the signs. Then add.',
      ],
      beforeOnly: true,
      lines: 2,
      right,
      slips: [
        {
          id: 'axes',
          reply: 'Those are the right two numbers, the wrong way round.',
          values: right.toReversed(),
        },
        {
          id: 'components',
          reply:
            'Those are the parts along x and y. The normal and the tangent are tilted.',
          values: [velocity.x, velocity.y],
        },
        {
          id: 'sign',
          reply:
            'That is what comes of dropping the minus signs. Keep them as you multiply.',
          values: [normal, tangent].map((axis) =>
            dot(unsigned(velocity), unsigned(axis)),
          ),
        },
      ],
    };
  },
};

export const glancing: Kind = {
  id: 'glancing',
  title: 'A glancing hit',
  lessons: [2, 5, 8, 10],
  draft(dice) {
    const drawn = glance(dice, true);
    if (!drawn) return undefined;
    const { problem, normal } = drawn;
    const { mass, before } = problem;
    return {
      text: `Puck A, of ${kilograms(mass.a)}, ${moving(before.a)}. Puck B, of ${kilograms(mass.b)}, ${moving(before.b)}. They collide elastically. ${normalIs(normal)} Find A’s velocity afterwards.`,
      parts: COMPONENTS,
      drag: ARROW,
      hints: [
        `${SPLIT} Do the same for B.`,
        'The normal parts collide as on a track. Find A’s new one.',
        REBUILD,
      ],
      lines: 6,
      ...marked(problem, ofA, [
        'whole-vectors',
        'no-tangent',
        'swapped',
        'before',
        'sticking',
      ]),
    };
  },
};

export const cut: Kind = {
  id: 'cut',
  title: 'A cut shot',
  lessons: [5, 10],
  draft(dice) {
    const [speed, degrees] = [
      dice.whole(3, 16) / 2,
      5 * dice.whole(2, 15) * dice.pick([1, -1]),
    ];
    const mass = dice.pick([0.16, 0.17, 0.2]);
    const problem: Problem = {
      mass: { a: mass, b: mass },
      before: { a: vec(speed, 0), b: ORIGIN },
      known: { kind: 'direction', ball: 'a', degrees },
      inPlane: true,
    };
    const speeds: Asked = ({ a, b }) => [length(a), length(b)];
    const [a = 0, b = 0] = speeds(outcomeOf(problem), problem);
    return {
      text: `Pool ball A moves at ${asGiven(speed)}\u00a0m/s, and strikes ball B, which is at rest and has the same mass. The hit is elastic, and turns A by ${Math.abs(degrees)}° to its ${degrees > 0 ? 'left' : 'right'}. Find both speeds afterwards.`,
      parts: [
        { name: 'A’s speed after', unit: 'm/s' },
        { name: 'B’s speed after', unit: 'm/s' },
      ],
      hints: [
        'Equal balls, with one at rest, part at a right angle.',
        'Their two new velocities add up, tip to tail, to A’s old one. Draw that triangle.',
        'A’s old speed is its longest side, and you know one of its other angles.',
      ],
      ...marked(
        problem,
        speeds,
        ['before', 'sticking'],
        {
          id: 'sine',
          reply:
            'Sine and cosine have changed places. The less A is turned, the more speed it keeps.',
          values: [b, a],
        },
        {
          id: 'speeds-add',
          reply:
            'A’s is right. But the velocities add as arrows, not the speeds as numbers.',
          values: [a, speed - a],
        },
      ),
    };
  },
};

export const bumper: Kind = {
  id: 'bumper',
  title: 'Off a bumper',
  lessons: [7, 8],
  draft(dice) {
    // Whole parts keep the velocity on the grid, before and after.
    const normal = anyNormal(dice);
    const sliding = dice.whole(1, 4) * dice.pick([1, -1]);
    const { x, y } = along(
      scale(normal, dice.whole(2, 5)),
      quarterTurn(normal),
      sliding,
    );
    const before = {
      a: vec(snap(x, ARROW.step), snap(y, ARROW.step)),
      b: ORIGIN,
    };
    const problem = elastic({ a: 0.08, b: Infinity }, before, normal);
    return {
      text: `Pinball A ${moving(problem.before.a)}, and bounces elastically off a fixed bumper, B. ${normalIs(normal)} Find A’s velocity afterwards.`,
      parts: COMPONENTS,
      drag: ARROW,
      hints: [SPLIT, 'A fixed ball just turns the normal part round.', REBUILD],
      lines: 5,
      ...marked(problem, ofA, [
        'whole-vectors',
        'no-tangent',
        'wrong-line',
        'before',
      ]),
    };
  },
};
