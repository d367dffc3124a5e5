import { formatWithUnit } from '../../../../formats/quantity.ts';
import { velocityTex } from '../../../../formats/symbols.ts';
import { along, type Vec } from '../../../../physics/vec.ts';
import { setSnapped } from '../../../plot/editor.ts';
import { labelSize, type LabelWords } from '../../../plot/labelSize.ts';
import type { LabelMark, Mark } from '../../../plot/marks.ts';
import { arrowMark, labelMark } from '../../../plot/shapes.ts';
import { DOWN, LEFT, RIGHT, UP } from '../../commonMarks.ts';
import type { Side } from '../../sides.ts';
import {
  centreOf,
  isSmall,
  tailOf,
  type MomentScene,
  type When,
} from './momentScene.ts';

export const MEASURES = { velocity: 'speed', momentum: 'momentum' } as const;

export type Words = LabelWords & Pick<LabelMark, 'term'>;

export function tipOf(
  { arrowScale }: MomentScene,
  from: Vec,
  value: number,
): Vec {
  // A wall that moves has no finite momentum to draw.
  return Number.isFinite(value) ? along(from, RIGHT, value * arrowScale) : from;
}

/** Words above or below an arrow. They start at its tail if it is too short to hold them. */
export function beside(
  id: string,
  [from, to]: [Vec, Vec],
  way: Vec,
  words: Words,
  gap = 8,
): Mark {
  const reach = Math.max(Math.abs(to.x - from.x), labelSize(words).width + 14);
  const middle = along(from, to.x < from.x ? LEFT : RIGHT, reach / 2);
  // With no arrow, they stand where it would be.
  const place = to.x === from.x ? {} : { toward: way, gap };
  return labelMark(id, middle, { ...words, ...place, fixed: true, rank: 0.2 });
}

function wordsFor(
  scene: MomentScene,
  when: When,
  { side, letter }: Side,
  text: string,
): Words {
  if (isSmall(scene.frame)) return { term: side, text, face: 'tick' };
  const symbol = velocityTex({ ball: letter, after: when === 'after' });
  const tex = scene.carried === 'velocity' ? `${symbol}=` : undefined;
  return { term: side, tex, text, face: 'number' };
}

export function arrow(scene: MomentScene, when: When, ball: Side): Mark[] {
  const { encounter, carried, frame, editor } = scene;
  const { side } = ball;
  const value = encounter[when][carried][side];
  const from = tailOf(scene, when, side, value);
  const to = tipOf(scene, from, value);
  const size = formatWithUnit(value, MEASURES[carried], encounter);
  const shaft = arrowMark(
    side,
    isSmall(frame) ? 'bold' : 'wide',
    from,
    to,
    side,
  );
  const [id, words] = [`size-${side}`, wordsFor(scene, when, ball, size)];
  // A drag can turn an arrow round, so with handles its words stay under the body.
  if (editor) {
    const foot = along(
      centreOf(scene, when, side),
      DOWN,
      scene.bodies[side].height,
    );
    return [
      shaft,
      labelMark(id, foot, { ...words, toward: DOWN, fixed: true, rank: 0.2 }),
    ];
  }
  // Between the bodies, B's words keep out of the way of A's. At the edge, A's stand over its ball.
  const way = side === 'b' && value < 0 ? DOWN : UP;
  const isNearEdge = isSmall(frame) && side === 'a' && value < 0;
  return [
    shaft,
    beside(id, [from, to], way, words, isNearEdge ? 14 : undefined),
  ];
}

/** Stands in for an arrow after that is not yet known. */
export function unknown(scene: MomentScene, ball: Side): Mark {
  const at = tailOf(scene, 'after', ball.side, 0);
  return beside(
    `unknown-${ball.side}`,
    [at, at],
    UP,
    wordsFor(scene, 'after', ball, '?'),
  );
}

export function handle(scene: MomentScene, { side, x: name }: Side): Mark[] {
  const { encounter, editor, bodies, arrowScale, carried } = scene;
  if (!editor || carried !== 'velocity') return [];
  const velocity = encounter.before.velocity[side];
  const tail = tailOf(scene, 'before', side, velocity);
  function velocityAt({ x }: Vec): number {
    const offset = x - centreOf(scene, 'before', side).x;
    const beyond = Math.max(0, Math.abs(offset) - bodies[side].reach);
    return (Math.sign(offset) * beyond) / arrowScale;
  }
  return [
    {
      ...editor.handle(name, velocity),
      id: `handle-${side}`,
      term: side,
      tail,
      at: tipOf(scene, tail, velocity),
      ways: [RIGHT],
      onDrag: (to) => setSnapped(editor, { [name]: velocityAt(to) }),
      onNudge: ({ x, y }) =>
        editor.set({ [name]: editor.nudge(name, velocity, x + y) }),
    },
  ];
}
