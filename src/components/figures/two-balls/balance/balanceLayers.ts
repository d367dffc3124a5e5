import { formatWithUnit } from '../../../../formats/quantity.ts';
import { balancePoint, ROD } from '../../../../physics/balance.ts';
import type { Encounter } from '../../../../physics/encounter.ts';
import type { Pair } from '../../../../physics/normalRule.ts';
import {
  add,
  along,
  rotate,
  unit,
  vec,
  type Vec,
} from '../../../../physics/vec.ts';
import { setSnapped } from '../../../plot/editor.ts';
import { animated, phase } from '../../../plot/layer.ts';
import type { Mark } from '../../../plot/marks.ts';
import {
  areaMark,
  dotMark,
  labelMark,
  lineMark,
} from '../../../plot/shapes.ts';
import type { Frame } from '../../../plot/view.ts';
import { DOWN, LEFT, RIGHT, UP } from '../../commonMarks.ts';
import { ballMarks, rectangle, surfaceMarks } from '../../diagramMarks.ts';
import { SIDES } from '../../sides.ts';
import { measureMark } from '../measureMark.ts';
import { isCramped } from '../table/diagram.ts';
import type { TwoBallEditor } from '../twoBallProps.ts';

interface BalanceScene {
  encounter: Encounter;
  frame: Frame;
  editor?: TwoBallEditor;
  pivot: number;
  /** Degrees anticlockwise. */
  tilt: number;
}

// In metres, up from the level rod.
export const FLOOR = -0.17;
export const TALLEST = 0.42;

/** The steepest tilt, in degrees, that keeps the raised ball in sight. */
const STEEPEST = 19;

/** Balls of one material, unless the lighter would be too small for its letter. */
function radiusOf(mass: Pair, side: keyof Pair): number {
  const share = mass[side] / Math.max(mass.a, mass.b) || 1;
  return 0.1 * Math.max(0.45, Math.cbrt(share));
}

/** The tilt at which the falling ball lies on the floor. */
export function restingTilt(
  mass: Pair,
  pivot: number,
  side: keyof Pair,
): number {
  const arm = side === 'a' ? pivot : ROD - pivot;
  const sine = Math.min(1, (-FLOOR - radiusOf(mass, side)) / arm);
  const degrees = Math.min(STEEPEST, (Math.asin(sine) * 180) / Math.PI);
  return side === 'a' ? degrees : -degrees;
}

/** Where a point that is fixed to the rod has turned to. */
function turned({ pivot, tilt }: BalanceScene, { x, y }: Vec): Vec {
  return add(vec(pivot, 0), rotate(vec(x - pivot, y), tilt));
}

/** The distance from the pivot to each ball, measured below the floor. */
function arms({ encounter, pivot, frame }: BalanceScene): Mark[] {
  const pixel = 1 / frame.view.scaleX;
  const y = FLOOR - 20 * pixel;
  return SIDES.flatMap(({ side, index, letter }): Mark[] => {
    const end = index * ROD;
    return [
      measureMark(
        `arm-${side}`,
        'thin',
        frame,
        [vec(end, y), vec(pivot, y)],
        side,
      ),
      labelMark(`arm-name-${side}`, vec((end + pivot) / 2, y), {
        term: side,
        toward: DOWN,
        gap: 3,
        face: 'number',
        tex: isCramped(frame) ? undefined : `d_${letter}=`,
        text: formatWithUnit(Math.abs(end - pivot), 'length', encounter),
      }),
    ];
  });
}

function pivot(scene: BalanceScene): Mark[] {
  const { pivot: x, frame, editor } = scene;
  const wedge = [
    vec(x, 0),
    vec(x - 0.06, FLOOR),
    vec(x + 0.06, FLOOR),
    vec(x, 0),
  ];
  const marks = [
    ...arms(scene),
    areaMark('wedge', 'thin', 'solid', wedge, 'trial'),
    ...(editor || !isCramped(frame)
      ? [
          labelMark('name', vec(x - 0.04, 0.66 * FLOOR), {
            term: 'trial',
            toward: LEFT,
            gap: 14,
            text: 'pivot',
          }),
        ]
      : []),
  ];
  if (!editor) return marks;
  return [
    ...marks,
    {
      ...editor.handle('pivot', x),
      id: 'handle',
      term: 'trial',
      at: vec(x, 0.66 * FLOOR),
      ways: [RIGHT],
      onDrag: (to) => setSnapped(editor, { pivot: to.x }),
      onNudge: (steps) =>
        editor.set({ pivot: editor.nudge('pivot', x, steps.x + steps.y) }),
    },
  ];
}

function rod(scene: BalanceScene): Mark[] {
  const { encounter, frame } = scene;
  const { left, right } = frame.bounds;
  const ends = [0, ROD].map((x) => turned(scene, vec(x, 0)));
  return [
    ...surfaceMarks(
      'floor',
      vec(left, FLOOR),
      vec(right, FLOOR),
      1 / frame.view.scaleX,
    ),
    lineMark('rod', 'bold', ends, 'trial'),
    ...SIDES.flatMap(({ side, index, letter }): Mark[] => {
      const [at, radius] = [ends[index]!, radiusOf(encounter.mass, side)];
      const outward = unit(vec(index - 0.5, 0.7));
      return [
        ...ballMarks(side, letter, at, radius),
        labelMark(`mass-${side}`, along(at, outward, radius), {
          term: side,
          toward: outward,
          face: 'number',
          text: formatWithUnit(encounter.mass[side], 'mass', encounter),
        }),
      ];
    }),
  ];
}

/** Each mass times its distance from the pivot, as the area of a rectangle that rises from the rod. */
const products = animated((scene: BalanceScene, progress) => {
  const { encounter, pivot } = scene;
  const { mass } = encounter;
  return SIDES.flatMap(({ side, index }): Mark[] => {
    const end = index * ROD;
    const share = mass[side] / Math.max(mass.a, mass.b) || 0;
    const height =
      (TALLEST - 30 / scene.frame.view.scaleY) * share * phase(progress, 0, 1);
    const outline = rectangle(vec(end, 0), vec(pivot, height));
    const kilograms = formatWithUnit(mass[side], 'mass', encounter);
    const metres = formatWithUnit(Math.abs(end - pivot), 'length', encounter);
    return [
      areaMark(
        side,
        'guide',
        'tint',
        outline.map((corner) => turned(scene, corner)),
        side,
      ),
      labelMark(`name-${side}`, turned(scene, vec((end + pivot) / 2, height)), {
        term: side,
        toward: UP,
        face: 'number',
        text: `${kilograms} × ${metres}`,
        drawn: progress,
      }),
    ];
  });
});

function centre(scene: BalanceScene): Mark[] {
  const x = balancePoint(scene.encounter.mass);
  const at = turned(scene, vec(x, 0));
  return [
    dotMark('dot', at, 7, 'momentum'),
    labelMark('name', at, {
      term: 'momentum',
      toward: vec(x > ROD / 2 ? -1 : 1, 0.6),
      gap: 10,
      rank: 0.5,
      text: 'centre of mass',
    }),
  ];
}

// From the bottom up.
export const BALANCE_LAYERS = { products, pivot, rod, centre };
