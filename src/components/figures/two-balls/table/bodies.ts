import { formatInput, formatWithUnit } from '../../../../formats/quantity.ts';
import { REACH } from '../../../../physics/setup.ts';
import {
  along,
  dot,
  fromDegrees,
  length,
  quarterTurn,
  toDegrees,
  vec,
} from '../../../../physics/vec.ts';
import { setSnapped } from '../../../plot/editor.ts';
import type { Mark } from '../../../plot/marks.ts';
import {
  discMark,
  dotMark,
  labelMark,
  lineMark,
} from '../../../plot/shapes.ts';
import { SIDES } from '../../sides.ts';
import { nudgedAngle } from '../twoBallProps.ts';
import { placesAt, type TableScene } from './tableScene.ts';

/** Around the inside of a ball, from its far side outwards. */
const LETTER_ANGLES = [-45, 45, -80, 80, -20, 20, -120, 120];

export function balls(scene: TableScene): Mark[] {
  const { encounter, at, wide, frame } = scene;
  const normal = toDegrees(encounter.collision.normal);
  return SIDES.flatMap(({ side, index, letter }): Mark[] => {
    const { radius, mass } = encounter.balls[index];
    const far = side === 'a' ? normal + 180 : normal;
    const roomy = radius * frame.view.scaleX > 48;
    const spots = LETTER_ANGLES.map((turn) =>
      along(at[side], fromDegrees(far + turn), radius * 0.6),
    );
    return [
      { ...discMark(side, at[side], radius, side), clear: !wide },
      dotMark(`centre-${side}`, at[side], wide ? 0 : 4, side),
      labelMark(`letter-${side}`, wide ? [at[side]] : spots, {
        term: side,
        fixed: wide,
        rank: wide ? 0 : 2,
        text: letter,
        face: 'strong',
        note:
          wide || !roomy ? undefined : formatWithUnit(mass, 'mass', encounter),
      }),
    ];
  });
}

/** Outlines of the balls where they touch, or pass closest. */
export function contact({ encounter }: TableScene): Mark[] {
  if (!encounter.hit && encounter.wait === 0) return [];
  return SIDES.map(({ side, index }) => {
    const { position: at, radius } = encounter.balls[index];
    return { ...discMark(side, at, radius, side), ghost: true };
  });
}

function paths({ encounter }: TableScene, from: number, to: number): Mark[] {
  const [starts, ends] = [placesAt(encounter, from), placesAt(encounter, to)];
  return SIDES.map(({ side }) =>
    lineMark(side, 'dotted', [starts[side], ends[side]], side),
  );
}

export const pathsIn = (scene: TableScene): Mark[] => paths(scene, -1, 0);
export const pathsOut = (scene: TableScene): Mark[] => paths(scene, 0, 1);

/** A handle on B's far side, which rolls it round A or carries it away. */
export function placeB(scene: TableScene): Mark[] {
  const { encounter, start, editor } = scene;
  if (!editor) return [];
  const { angle, gap } = encounter.setup;
  const { radius } = encounter.balls[1];
  const way = fromDegrees(angle);
  const centre = gap > 0 ? start.b : encounter.balls[1].position;
  const at = along(centre, way, radius);
  const direction = formatInput(angle, 'angle');
  return [
    dotMark('grip', at, 3.5, 'b'),
    {
      ...editor.handle('angle', angle),
      id: 'handle',
      term: 'b',
      at,
      ways: gap > 0 ? [quarterTurn(way), way] : [quarterTurn(way)],
      name: 'Position of B',
      valueText:
        gap > 0
          ? `${direction}, ${formatInput(gap, 'length')} away`
          : direction,
      onDrag: (to) =>
        setSnapped(editor, {
          angle: toDegrees(to),
          ...(gap > 0 && { gap: length(to) - radius - REACH }),
        }),
      onNudge: (steps) =>
        editor.set(
          gap > 0
            ? {
                angle: nudgedAngle(editor, angle, dot(steps, quarterTurn(way))),
                gap: editor.nudge('gap', gap, dot(steps, way)),
              }
            : { angle: nudgedAngle(editor, angle, dot(steps, vec(-1, 1))) },
        ),
    },
  ];
}
