import { vec } from '../../../../physics/vec.ts';
import { pointsAlong } from '../../../plot/lines.ts';
import type { Mark } from '../../../plot/marks.ts';
import { dotMark, labelMark, lineMark } from '../../../plot/shapes.ts';
import { limitsOf, type PlaneScene } from './planeScene.ts';

/** The path that the after point takes as the mass ratio goes from 0 to ∞. */
function limits({ encounter, frame }: PlaneScene): Mark[] {
  if (!encounter.hit) return [];
  const ends = limitsOf(encounter);
  const at =
    frame.width < 260 ? [] : pointsAlong(ends, [0.12, 0.25, 0.9, 0.75]);
  return [
    labelMark('name', at, {
      toward: vec(-1, 1),
      rank: 3,
      face: 'tick',
      text: 'after,',
      note: 'for every r',
    }),
    lineMark('path', 'dotted', ends, 'after'),
    ...ends.map((at, end): Mark => dotMark(`end-${end}`, at, 2.5, 'after')),
  ];
}

/** The layers of the velocity plane that show what the mass ratio changes. */
export const LIMIT_LAYERS = { limits };
