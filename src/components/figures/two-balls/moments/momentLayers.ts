import {
  formatInput,
  formatQuantity,
  formatWithUnit,
} from '../../../../formats/quantity.ts';
import { velocityTex } from '../../../../formats/symbols.ts';
import { afterAtRatio, massRatioOf } from '../../../../physics/ratioSweep.ts';
import { along, type Vec } from '../../../../physics/vec.ts';
import { setSnapped } from '../../../plot/editor.ts';
import { labelSize, type LabelWords } from '../../../plot/labelSize.ts';
import { animated, phase, traced } from '../../../plot/layer.ts';
import type { LabelMark, Mark } from '../../../plot/marks.ts';
import {
  arrowMark,
  discMark,
  labelMark,
  lineMark,
} from '../../../plot/shapes.ts';
import { DOWN, LEFT, RIGHT, UP } from '../../commonMarks.ts';
import { SIDES, type Side } from '../../sides.ts';
import {
  centreOf,
  isSmall,
  tailOf,
  type MomentScene,
  type When,
} from './momentScene.ts';

const BOTH: readonly When[] = ['before', 'after'];

// These are in pixels.
/** How far under an arrow the arrows are that it is compared with. */
const LANE = { usual: 20, small: 12 };
const ENERGY_BAR = 96;

const MEASURES = { velocity: 'speed', momentum: 'momentum' } as const;

type Words = LabelWords & Pick<LabelMark, 'term'>;

function sizeText({ encounter, carried }: MomentScene, value: number): string {
  return formatWithUnit(value, MEASURES[carried], encounter);
}

function tipOf({ arrowScale }: MomentScene, from: Vec, value: number): Vec {
  // A wall that moves has no finite momentum to draw.
  return Number.isFinite(value) ? along(from, RIGHT, value * arrowScale) : from;
}

/** Words above or below an arrow. They start at its tail if it is too short to hold them. */
function beside(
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

function arrow(scene: MomentScene, when: When, { side, letter }: Side): Mark[] {
  const { encounter, carried, frame } = scene;
  const value = encounter[when][carried][side];
  const from = tailOf(scene, when, side, value);
  const to = tipOf(scene, from, value);
  const symbol = velocityTex({ ball: letter, after: when === 'after' });
  // Between the bodies, B's words keep out of the way of A's.
  const way = side === 'b' && value < 0 ? DOWN : UP;
  return [
    arrowMark(side, isSmall(frame) ? 'bold' : 'wide', from, to, side),
    beside(
      `size-${side}`,
      [from, to],
      way,
      {
        term: side,
        tex:
          carried === 'velocity' && !isSmall(frame) ? `${symbol}=` : undefined,
        text: sizeText(scene, value),
        face: isSmall(frame) ? 'tick' : 'number',
      },
      way === DOWN && scene.editor ? 15 : 8,
    ),
  ];
}

function handle(scene: MomentScene, { side, x: name }: Side): Mark[] {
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

/** The two bodies at both moments, with their arrows before. */
function bodies(scene: MomentScene): Mark[] {
  const { isKnown } = scene;
  return SIDES.flatMap((ball): Mark[] => {
    const { side } = ball;
    const unknown = labelMark(
      `unknown-${side}`,
      tailOf(scene, 'after', side, 1),
      {
        term: side,
        toward: RIGHT,
        fixed: true,
        text: '?',
        face: 'strong',
      },
    );
    return [
      ...BOTH.flatMap((when) =>
        scene.bodies[side].draw(`${when}-${side}`, centreOf(scene, when, side)),
      ),
      ...arrow(scene, 'before', ball),
      ...handle(scene, ball),
      ...(isKnown ? [] : [unknown]),
    ];
  });
}

function after(scene: MomentScene): Mark[] {
  return SIDES.flatMap((ball) => arrow(scene, 'after', ball));
}

/** Words over each body, before the collision. */
function headings(
  scene: MomentScene,
  textOf: (side: 'a' | 'b') => string,
): Mark[] {
  return SIDES.map(({ side }) => {
    const top = along(
      centreOf(scene, 'before', side),
      UP,
      scene.bodies[side].height,
    );
    return labelMark(side, top, {
      term: side,
      toward: UP,
      gap: 3,
      rank: 0.5,
      text: textOf(side),
      face: isSmall(scene.frame) ? 'tick' : 'plain',
    });
  });
}

function masses(scene: MomentScene): Mark[] {
  const { encounter } = scene;
  return headings(scene, (side) =>
    formatWithUnit(encounter.mass[side], 'mass', encounter),
  );
}

/** Each mass divided by A's. */
function ratios(scene: MomentScene): Mark[] {
  const ratio = formatInput(massRatioOf(scene.encounter), 'ratio');
  return headings(scene, (side) =>
    side === 'a' ? 'mass 1' : `mass r = ${ratio}`,
  );
}

/** Under each body, its part of the kinetic energy. */
function energies(scene: MomentScene): Mark[] {
  const { encounter, frame, bodies } = scene;
  const lowest = Math.max(bodies.a.height, bodies.b.height) + 10;
  const words = { term: 'energy', face: 'tick', fixed: true } as const;
  return BOTH.flatMap((when) =>
    SIDES.flatMap(({ side }): Mark[] => {
      const { [side]: energy, total } = encounter[when].energy;
      const middle = along(centreOf(scene, when, side), DOWN, lowest);
      const id = `${when}-${side}`;
      const text = formatWithUnit(energy, 'energy', encounter);
      if (isSmall(frame))
        return [labelMark(`size-${id}`, middle, { ...words, text })];
      const at = (part: number): Vec =>
        along(middle, RIGHT, (part - 0.5) * ENERGY_BAR);
      const bar = (name: string, part: number): Mark =>
        lineMark(`${name}-${id}`, 'wide', [at(0), at(part)], 'energy');
      const name = { ...words, toward: LEFT, text: 'kinetic energy' };
      return [
        { ...bar('whole', 1), opacity: 0.14 },
        bar('part', energy / total || 0),
        labelMark(`size-${id}`, at(1), { ...words, toward: RIGHT, text }),
        ...(side === 'a' ? [labelMark(`name-${id}`, at(0), name)] : []),
      ];
    }),
  );
}

/** An arrow to compare with the one above it, named underneath. */
function compared(
  scene: MomentScene,
  id: string,
  [tail, value]: [Vec, number],
  words: Words,
): Mark[] {
  const small = isSmall(scene.frame);
  const lane = small ? LANE.small : LANE.usual;
  const from = along(tail, DOWN, lane);
  const to = tipOf(scene, from, value);
  return [
    lineMark(`rule-${id}`, 'guide', [along(to, DOWN, 7), along(to, UP, lane)]),
    arrowMark(id, 'medium', from, to, words.term),
    beside(`name-${id}`, [from, to], DOWN, {
      face: small ? 'tick' : 'plain',
      ...words,
    }),
  ];
}

/** Under B's arrow after, its own arrow before turned round, and then A's twice. */
const twice = animated((scene: MomentScene, progress) => {
  const { encounter, carried, frame } = scene;
  const { a, b } = encounter.before[carried];
  if (!encounter.hit || a <= 0 || b > 0) return [];
  const parts = [
    { term: 'b', value: -b, symbol: '-v_B' },
    { term: 'a', value: a, symbol: 'v_A' },
    { term: 'a', value: a, symbol: 'v_A' },
  ].filter(({ value }) => value > 0);
  let tail = tailOf(scene, 'after', 'b', 1);
  return parts.flatMap(({ term, value, symbol }, index) => {
    const text = formatQuantity(value, MEASURES[carried], encounter);
    const words =
      carried === 'velocity' && !isSmall(frame)
        ? { tex: symbol, note: text }
        : { text };
    const marks = compared(scene, `${index}`, [tail, value], {
      term,
      ...words,
    });
    tail = tipOf(scene, tail, value);
    return traced(marks, phase(progress * parts.length, index, index + 1));
  });
}, 1.5);

/** The balls with the masses that they had at first, and how those would leave. */
function former(scene: MomentScene): Mark[] {
  const { encounter, former, radiusOf } = scene;
  const velocity = afterAtRatio(encounter, massRatioOf(former));
  return SIDES.flatMap(({ side }): Mark[] => {
    const radius = radiusOf(former.mass[side]);
    const value = velocity[side];
    return [
      ...BOTH.map((when) => ({
        ...discMark(
          `${when}-${side}`,
          centreOf(scene, when, side),
          radius,
          side,
        ),
        ghost: true,
      })),
      ...compared(scene, side, [tailOf(scene, 'after', side, value), value], {
        term: side,
        text: `with ${formatWithUnit(former.mass[side], 'mass', former)}`,
      }),
    ];
  });
}

export const MOMENT_LAYERS = {
  bodies,
  masses,
  ratios,
  former,
  after,
  twice,
  energies,
};
