import {
  DOWN,
  LEFT,
  RIGHT,
  UP,
} from '../../../components/figures/commonMarks.ts';
import type { Mark } from '../../../components/plot/marks.ts';
import { discMark, lineMark } from '../../../components/plot/shapes.ts';
import type { Name } from '../../../physics/solve/algebra/expression.ts';
import { struckBody } from '../../../physics/solve/relations/motion.ts';
import {
  isLone,
  mentions,
  type Body,
} from '../../../physics/solve/situation.ts';
import {
  along,
  fromDegrees,
  mix,
  ORIGIN,
  vec,
  type Vec,
} from '../../../physics/vec.ts';
import { labelOf, type DrawingProps } from './moments.ts';
import { bodyLetter, termOf, hatchedSurface } from './sketchMarks.ts';

/** What happens before the collision or after it. The drawing is not to scale. */
export interface Stage {
  name: string;
  when: 'first' | 'then';
  /** It stays on the ground, and needs less height. */
  isLevel: boolean;
  description: string;
  marks: Mark[];
}

/** The corners between which a stage is drawn. */
export const cornersAround = ({ isLevel }: Stage): Vec[] => [
  vec(-2.2, -0.5),
  vec(2.2, isLevel ? 1.1 : 2.3),
];

const RADIUS = 0.34;

/** Solid where the stage takes it away from the collision, and dashed at the collision. */
function bodyAt(at: Vec, sides: Body[]): Mark[] {
  return [
    { kind: 'disc', id: 'ghost', at: ORIGIN, radius: RADIUS, ghost: true },
    discMark('body', at, RADIUS, termOf(sides.at(-1)!)),
    {
      ...bodyLetter(sides.at(-1)!, at, sides.length === 1),
      text: sides.join('').toUpperCase(),
    } as Mark,
  ];
}

function dimension(from: Vec, to: Vec, toward: Vec, text: string): Mark[] {
  const tick = (at: Vec): Vec[] => [
    along(at, toward, -0.08),
    along(at, toward, 0.08),
  ];
  return [
    {
      kind: 'path',
      id: 'dimension',
      term: 'trial',
      stroke: 'fine',
      runs: [[from, to], tick(from), tick(to)],
    },
    {
      kind: 'label',
      id: 'size',
      term: 'trial',
      at: [mix(from, to, 0.5)],
      toward,
      face: 'number',
      text,
    },
  ];
}

const floor = (): Mark[] => hatchedSurface('floor', vec(0, -RADIUS), DOWN, 2.1);

function drop(sides: Body[], height: string): Mark[] {
  const top = vec(0, 1.8);
  return [
    ...floor(),
    ...bodyAt(top, sides),
    ...dimension(vec(0.7, 0), vec(0.7, top.y), RIGHT, height),
  ];
}

/** `way` is 1 for a swing to the right. */
function swing(
  sides: Body[],
  text: string,
  way: number,
  isAngle = false,
): Mark[] {
  const pivot = vec(0, 2.1);
  const onArc = (degrees: number): Vec =>
    along(pivot, fromDegrees(way * degrees - 90), pivot.y);
  const top = onArc(48);
  const beside = top.x + way * 0.55;
  const size: Mark[] = isAngle
    ? [
        {
          kind: 'label',
          id: 'size',
          term: 'trial',
          at: [mix(pivot, top, 0.3)],
          toward: vec(way, 0.3),
          face: 'number',
          text,
        },
      ]
    : dimension(vec(beside, 0), vec(beside, top.y), vec(way, 0), text);
  return [
    ...hatchedSurface('ceiling', pivot, UP, 0.55),
    lineMark('string', 'fine', [pivot, top]),
    lineMark('upright', 'dashed', [pivot, ORIGIN, vec(beside, 0)]),
    lineMark('arc', 'dotted', [0, 8, 16, 24, 32, 40, 48].map(onArc)),
    ...bodyAt(top, sides),
    ...size,
  ];
}

function slide(sides: Body[], distance: string, way: number): Mark[] {
  const end = vec(1.6 * way, 0);
  return [
    ...floor(),
    ...bodyAt(end, sides),
    ...dimension(vec(0, 0.65), vec(end.x, 0.65), UP, distance),
  ];
}

function spring(sides: Body[], compression: string, way: number): Mark[] {
  const [end, wall] = [0.9 * way, 2.1 * way];
  const start = end + RADIUS * way;
  const coil = Array.from({ length: 11 }, (_, index) =>
    vec(
      start + ((wall - start) * index) / 10,
      index % 10 === 0 ? 0 : index % 2 ? 0.16 : -0.16,
    ),
  );
  return [
    ...floor(),
    ...hatchedSurface('wall', vec(wall, 0.3), way > 0 ? RIGHT : LEFT, 0.64),
    lineMark('spring', 'fine', coil, 'trial'),
    ...bodyAt(vec(end, 0), sides),
    ...dimension(vec(0, 0.65), vec(end, 0.65), UP, compression),
  ];
}

export function stagesOf(props: DrawingProps): Stage[] {
  const { situation, values } = props;
  const { stick, bodies } = situation;
  const lone = isLone(situation);
  const group = (body: Body): Body[] => (stick && !lone ? [...bodies] : [body]);
  const struck = struckBody(situation);
  const wayOf = (body: Body): number =>
    (values['v2.x'] ?? values[`v${body}2.x`] ?? 1) < 0 ? -1 : 1;
  const stages: Record<Name, (size: string) => [string, Mark[]]> = {
    ha: (size) => [
      `First, A falls through a height of ${size}.`,
      lone ? drop(['a'], size) : swing(['a'], size, -1),
    ],
    h2: (size) => [
      `Then there is a rise of ${size}.`,
      lone ? drop(['a'], size) : swing(group('a'), size, wayOf('a')),
    ],
    hb2: (size) => [`Then B rises by ${size}.`, swing(['b'], size, wayOf('b'))],
    swing: (size) => [
      `Then a pendulum swings through ${size}.`,
      swing(group(struck), size, wayOf(struck), true),
    ],
    slide: (size) => [
      `Then there is a slide of ${size}.`,
      slide(group(struck), size, wayOf(struck)),
    ],
    x: (size) => [
      `Then a spring is compressed by ${size}.`,
      spring(group(struck), size, wayOf(struck)),
    ],
  };
  return Object.entries(stages)
    .filter(([name]) => mentions(situation, name))
    .map(([name, draw]) => {
      const [description, marks] = draw(labelOf(name, props));
      return {
        name,
        when: name === 'ha' ? 'first' : 'then',
        isLevel: name === 'slide' || name === 'x',
        description,
        marks,
      };
    });
}
