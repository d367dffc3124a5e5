import { formatShort } from '../../../../formats/formatNumber.ts';
import {
  formatWithUnit,
  withoutRoundingError,
} from '../../../../formats/quantity.ts';
import type { Encounter } from '../../../../physics/encounter.ts';
import type { MovingFrame } from '../../../../physics/movingFrame.ts';
import { mix, vec, type Vec } from '../../../../physics/vec.ts';
import { roundValues } from '../../../plot/lines.ts';
import type { Mark } from '../../../plot/marks.ts';
import {
  areaMark,
  arrowMark,
  dotMark,
  labelMark,
  lineMark,
} from '../../../plot/shapes.ts';
import type { Frame } from '../../../plot/view.ts';
import { DOWN, RIGHT, UP } from '../../commonMarks.ts';
import { equalMark } from '../plane/geometry.ts';

// Across is a velocity measured from the ground. The rulers' edges are at heights 0 and 1.

interface RulerScene {
  encounter: Encounter;
  seen: MovingFrame;
  /** The lowest and the highest velocity on each ruler. */
  low: number;
  high: number;
  showsAfter: boolean;
  frame: Frame;
}

/** In pixels. A low figure has no room for more than the numbers. */
export function rulerWidth({ height }: { height: number }): number {
  return height < 260 ? 24 : 34;
}

/** A ruler whose zero is at this velocity. */
function ruler(scene: RulerScene, id: 'ground' | 'own', zero: number): Mark[] {
  const { low, high, frame } = scene;
  const { scaleX, scaleY } = frame.view;
  const [edge, toward, term] = id === 'own' ? [1, UP, 'a'] : [0, DOWN];
  const at = (value: number, pixels: number): Vec =>
    vec(value + zero, edge + (toward.y * pixels) / scaleY);
  const width = rulerWidth(frame);
  const values = roundValues(
    low,
    high,
    Math.max(36 / scaleX, (high - low) / 11),
  );
  const outline = [
    at(low, 0),
    at(high, 0),
    at(high, width),
    at(low, width),
    at(low, 0),
  ];
  return [
    areaMark(id, 'fine', 'solid', outline, term),
    {
      ...lineMark(`${id}-ticks`, 'fine', [], term),
      runs: values.map((value) => [at(value, 0), at(value, width / 4)]),
    },
    ...values
      .filter((value) => Math.min(value - low, high - value) * scaleX > 9)
      .map((value) =>
        labelMark(`${id}-${value}`, at(value, 0.62 * width), {
          term,
          fixed: true,
          rank: 0,
          face: 'tick',
          text: formatShort(value),
        }),
      ),
  ];
}

function rulers(scene: RulerScene): Mark[] {
  const zero = scene.seen.velocity;
  return [
    ...ruler(scene, 'ground', 0),
    ...ruler(scene, 'own', zero),
    lineMark('zero', 'fine', [vec(zero, 0), vec(zero, 1)]),
  ];
}

const ROWS = [
  { side: 'a', when: 'before', name: 'A', height: 0.78 },
  { side: 'b', when: 'before', name: 'B before', height: 0.4 },
  { side: 'b', when: 'after', name: 'B after', height: 0.22 },
] as const;

/** Each arrow starts at the moving frame's zero. Its tip is the same in every frame. */
function velocities({
  encounter,
  seen,
  showsAfter,
  frame,
}: RulerScene): Mark[] {
  const mirrored =
    showsAfter &&
    withoutRoundingError(seen.before.b + seen.after.b, 'speed', encounter) ===
      0;
  const rows = ROWS.filter(({ when }) => showsAfter || when === 'before');
  return rows.flatMap(({ side, when, name, height }): Mark[] => {
    const from = vec(seen.velocity, height);
    const to = vec(encounter[when].velocity[side], from.y);
    const middle = mix(from, to, 0.5);
    const id = `${when}-${side}`;
    return [
      lineMark(`tip-${id}`, 'dotted', [vec(to.x, 0), vec(to.x, 1)], side),
      dotMark(`tail-${id}`, from, 3, side),
      arrowMark(id, 'bold', from, to, side),
      ...(mirrored && side === 'b'
        ? [equalMark(`equal-${id}`, frame, [from, to], side)]
        : []),
      {
        kind: 'label',
        id: `value-${id}`,
        term: side,
        ...(side === 'a'
          ? { at: [vec(Math.max(from.x, to.x), height)], toward: RIGHT }
          : { at: [middle, to], toward: UP, gap: 11 }),
        face: frame.width < 520 ? 'tick' : 'number',
        text: `${name}: ${formatWithUnit(seen[when][side], 'speed', encounter)}`,
      },
    ];
  });
}

export const RULER_LAYERS = { rulers, velocities };
