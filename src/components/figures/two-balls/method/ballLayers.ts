import { formatWithUnit } from '../../../../formats/quantity.ts';
import { add, along, scale, unit, type Vec } from '../../../../physics/vec.ts';
import { phase } from '../../../plot/layer.ts';
import type { Mark } from '../../../plot/marks.ts';
import {
  discMark,
  dotMark,
  labelMark,
  lineMark,
} from '../../../plot/shapes.ts';
import { DOWN, letterMark } from '../../commonMarks.ts';
import { SIDES } from '../../sides.ts';
import {
  dimmed,
  faded,
  freeSide,
  metres,
  type MethodScene,
} from './methodScene.ts';

/** From 0 to 1 as a construction takes the place of the motion, and back again as the balls leave. */
function solving({ beat, encounter }: MethodScene, begun: number): number {
  return encounter.hit ? begun - beat('leave', 0, 0.7) : 0;
}

/** Where the balls have been, and where they touched. */
export function paths(scene: MethodScene): Mark[] {
  const { encounter, start, at, hasLeft, beat } = scene;
  const marks = SIDES.flatMap(({ side, index }): Mark[] => {
    const { position, radius } = encounter.balls[index];
    const corners = hasLeft ? [position, at[side]] : [position];
    return [
      lineMark(side, 'dotted', [start[side], ...corners], side),
      { ...discMark(`contact-${side}`, position, radius, side), ghost: true },
    ];
  });
  return faded(marks, 1 - solving(scene, beat('contact', 0.9, 1.5)));
}

export function balls(scene: MethodScene): Mark[] {
  const { encounter, settled, at, beat, frame, isSmall } = scene;
  const ink = dimmed(solving(scene, beat('normal', 0, 0.5)));
  return SIDES.flatMap((ball): Mark[] => {
    const { side, index, letter } = ball;
    const { radius, mass } = encounter.balls[index];
    const far = scale(settled.collision.normal, side === 'a' ? -1 : 1);
    const way = unit(add(far, freeSide(scene, ball)));
    // At first, a ball that is large enough has its mass under its letter.
    const weighed =
      phase(radius * frame.view.scaleX, 48, 52) * (1 - beat('normal', 0, 0.5));
    const middle = along(at[side], way, (0.68 - 0.14 * weighed) * radius);
    const below = (pixels: number): Vec =>
      along(middle, DOWN, metres(scene, pixels));
    const massMark = labelMark(`mass-${side}`, below(23 - 11 * weighed), {
      term: side,
      fixed: true,
      rank: 0.1,
      face: 'tick',
      text: formatWithUnit(mass, 'mass', encounter),
    });
    return [
      { ...discMark(side, at[side], radius, side), clear: true, opacity: ink },
      dotMark(`centre-${side}`, at[side], isSmall ? 2.5 : 4, side),
      letterMark(`letter-${side}`, side, letter, below(-11 * weighed)),
      ...faded([massMark], weighed),
    ];
  });
}
