import { formatWithUnit, type Scaled } from '../../../formats/quantity.ts';
import type { PlaneEvent } from '../../../physics/planeEvent.ts';
import {
  add,
  along,
  length,
  mix,
  toDegrees,
  vec,
  type Vec,
} from '../../../physics/vec.ts';
import type { Mark } from '../../plot/marks.ts';
import { arrowMark, labelMark, lineMark } from '../../plot/shapes.ts';
import type { Frame, Size } from '../../plot/view.ts';
import { DOWN, LEFT, RIGHT, UP } from '../commonMarks.ts';
import { note } from '../diagramMarks.ts';
import { angleMarks } from '../two-balls/angleMarks.ts';

export type ShownEvent = PlaneEvent & Scaled;

export interface VectorProps {
  size: Size;
  event: ShownEvent;
  /** As it was when the last edit ended. It sets the scale. */
  settled: ShownEvent;
  outcomeHidden: boolean;
}

/** Each body's letter and colour. */
export const BODIES = [
  { letter: 'A', term: 'a' },
  { letter: 'B', term: 'b' },
  { letter: 'C', term: 'trial' },
] as const;

/** The x and y axes through the origin. */
export function axisMarks(
  { bounds: { left, right, bottom, top }, view }: Frame,
  hasCaption = false,
): Mark[] {
  const edge = 8 / view.scaleX;
  const [x, y] = [
    vec(right - edge, 0),
    vec(0, top - (hasCaption ? 3.5 : 1) * edge),
  ];
  return [
    arrowMark('x', 'guide', vec(left, 0), x),
    arrowMark('y', 'guide', vec(0, bottom), y),
    labelMark('name-x', x, { toward: vec(-0.3, -1), tex: 'x' }),
    labelMark('name-y', y, { toward: vec(1, -0.3), tex: 'y' }),
  ];
}

/** The angle from `base` to a direction, unless that is along an axis. */
export function directionMarks(
  { frame, event }: { frame: Frame; event: ShownEvent },
  corner: Vec,
  direction: Vec,
  base = RIGHT,
): Mark[] {
  const degrees = toDegrees(vec(base.x * direction.x, direction.y));
  if (length(direction) === 0 || Math.abs(degrees % 90) < 1e-9) return [];
  const radius = Math.min(frame.height / 8, 42) / frame.view.scaleX;
  return [
    lineMark('base', 'dashed', [corner, along(corner, base, 1.5 * radius)]),
    ...angleMarks({
      corner,
      arms: [base, direction],
      radius,
      text: formatWithUnit(degrees, 'angle', event),
    }),
  ];
}

/**
 * An arrow's x and y components, as the other two sides of a right-angled triangle.
 * Beside a wall, the x side is the lower one, and `wallGap` pixels take its label past the wall.
 */
export function componentMarks(
  from: Vec,
  arrow: Vec,
  term: string,
  texts: [string, string],
  wallGap?: number,
): Mark[] {
  const to = add(from, arrow);
  const yFirst = wallGap !== undefined && arrow.y < 0;
  const corner = yFirst ? vec(from.x, to.y) : vec(to.x, from.y);
  const [first, second] = [
    { from, to: corner },
    { from: corner, to },
  ];
  const [x, y] = yFirst ? [second, first] : [first, second];
  return [
    { kind: 'arrow', id: 'x', term, stroke: 'thin', ...x },
    { kind: 'arrow', id: 'y', term, stroke: 'thin', ...y },
    {
      ...note(
        'size-x',
        `x: ${texts[0]}`,
        mix(x.from, x.to, 0.5),
        arrow.y < 0 && !yFirst ? UP : DOWN,
        term,
      ),
      gap: wallGap ?? 4,
    },
    note(
      'size-y',
      `y: ${texts[1]}`,
      mix(y.from, y.to, 0.5),
      arrow.x < 0 || yFirst ? LEFT : RIGHT,
      term,
    ),
  ];
}
