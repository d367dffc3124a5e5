// The strokes from which a vector diagram is drawn. They know nothing of any figure's scene.

import {
  formatQuantity,
  formatVelocity,
  formatWithUnit,
  type Scaled,
} from '../../../../formats/quantity.ts';
import { withUnit } from '../../../../formats/units.ts';
import {
  along,
  length,
  quarterTurn,
  rotate,
  subtract,
  unit,
  type Vec,
} from '../../../../physics/vec.ts';
import { phase } from '../../../plot/layer.ts';
import { awayFrom, pointsAlong } from '../../../plot/lines.ts';
import type { LabelMark, Mark, Stroke } from '../../../plot/marks.ts';
import {
  areaMark,
  arrowMark,
  labelMark,
  lineMark,
} from '../../../plot/shapes.ts';
import type { Frame, Size } from '../../../plot/view.ts';

export type Direction = 'normal' | 'tangent';

export type Words = Omit<LabelMark, 'kind' | 'id' | 'at'>;

/** The length in the world of so many pixels. */
export function pixels({ view }: Frame, count: number): number {
  return count / view.scaleX;
}

/** In such a figure, labels leave out their units. */
export function isCramped({ width, height }: Size): boolean {
  return width < 480 || height < 260;
}

export function equation(tex: string, text: string): Words {
  return { tex: `${tex}=`, text, face: 'number' };
}

/** Such as "v = 4.0 m/s". */
export function speedWords(
  tex: string,
  speed: number,
  model: Scaled,
  size: Size,
): Words {
  const format =
    isCramped(size) || speed === 0 ? formatQuantity : formatWithUnit;
  return equation(tex, format(speed, 'speed', model));
}

/** Such as "v = (4.0, 1.0) m/s" or, `stacked`, the name above the numbers. */
export function velocityWords(
  tex: string,
  velocity: Vec,
  model: Scaled,
  stacked: boolean,
): Words {
  const pair = formatVelocity(velocity, model);
  return stacked ? { tex, note: pair } : equation(tex, withUnit(pair, 'm/s'));
}

/** Words beside a segment, on the side that is away from the direction `inside`. */
export function sideLabel(
  id: string,
  ends: [Vec, Vec],
  inside: Vec,
  words: Words,
): LabelMark {
  const way = unit(subtract(ends[1], ends[0]), quarterTurn(unit(inside)));
  return labelMark(id, pointsAlong(ends, [0.55, 0.7, 0.4, 0.8, 0.25]), {
    toward: awayFrom(quarterTurn(way), inside),
    gap: 8,
    ...words,
  });
}

/** An arrow with its words beside it, in the same colour. */
export function namedArrow(
  id: string,
  stroke: Stroke,
  ends: [Vec, Vec],
  inside: Vec,
  words: Words,
): Mark[] {
  return [
    arrowMark(id, stroke, ...ends, words.term),
    sideLabel(`${id}-name`, ends, inside, words),
  ];
}

/** The small square in the corner between two points. It is left out where it has no room. */
export function rightAngle(
  id: string,
  [one, corner, other]: readonly [Vec, Vec, Vec],
  frame: Frame,
  term?: string,
): Mark[] {
  const [first, second] = [subtract(one, corner), subtract(other, corner)];
  const side = Math.min(
    pixels(frame, isCramped(frame) ? 11 : 17),
    0.45 * length(first),
    0.45 * length(second),
  );
  if (side < pixels(frame, 4)) return [];
  const start = along(corner, unit(first), side);
  const end = along(corner, unit(second), side);
  const square = [start, along(start, unit(second), side), end];
  return [lineMark(id, 'guide', square, term)];
}

/** A pale fill, which comes at the end of a construction. */
export function shading(
  corners: readonly Vec[],
  term: string,
  progress = 1,
): Mark {
  return {
    ...areaMark('shading', 'none', 'wash', corners, term),
    opacity: phase(progress, 0.7, 1),
  };
}

/** The normal or the tangent, between the ends that `lineInSight` gives, with a name along it. */
export function guideLine(
  direction: Direction,
  ends: Vec[],
  text: string = direction,
): Mark[] {
  const [from, to] = ends;
  if (!from || !to) return [];
  const way = unit(subtract(to, from));
  const stroke = direction === 'normal' ? 'guide' : 'dashed';
  const spots = [0.1, 0.9, 0.17, 0.83, 0.25, 0.75];
  return [
    {
      ...lineMark('line', stroke, ends, direction),
      endless: true,
      opacity: direction === 'normal' ? 0.8 : 0.6,
    },
    labelMark('line-name', pointsAlong(ends, spots), {
      along: way,
      toward: rotate(way, -90),
      gap: 4,
      rank: 3,
      text,
    }),
  ];
}
