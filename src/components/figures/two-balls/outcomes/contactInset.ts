import type { Encounter } from '../../../../physics/encounter.ts';
import { along, vec } from '../../../../physics/vec.ts';
import type { Mark } from '../../../plot/marks.ts';
import { discMark, lineMark } from '../../../plot/shapes.ts';
import type { Frame } from '../../../plot/view.ts';
import { letterMark } from '../../commonMarks.ts';
import { SIDES } from '../../sides.ts';

/** The two balls as they touch, small, in the lower left corner. */
export function contactInset(
  { balls, collision }: Encounter,
  frame: Frame,
): Mark[] {
  const span = Math.max(62, Math.min(104, frame.width / 6));
  const middle = frame.toWorld(
    vec(span * 0.62 + 4, frame.height - span * 0.62 - 4),
  );
  const zoom = span / frame.view.scaleX;
  const ends = [-0.62, 0.62].map((end) =>
    along(middle, collision.normal, end * zoom),
  );
  return [
    lineMark('inset-normal', 'guide', ends, 'normal'),
    ...SIDES.flatMap(({ side, index, letter }): Mark[] => {
      const at = along(middle, balls[index].position, zoom);
      return [
        discMark(`inset-${side}`, at, balls[index].radius * zoom, side),
        letterMark(`inset-name-${side}`, side, letter, at),
      ];
    }),
  ];
}
