import { range } from 'd3-array';
import { along, fromDegrees, type Vec } from '../../../physics/vec.ts';
import type { Mark } from '../../plot/marks.ts';
import { discMark } from '../../plot/shapes.ts';

/** Points that turn by this many degrees each lie evenly, like a sunflower's seeds. */
const GOLDEN_ANGLE = 137.5;

/** A larger nucleus is drawn with only so many particles. */
const MOST_DRAWN = 60;

function countOf(massNumber: number): number {
  return Math.min(MOST_DRAWN, Math.max(1, Math.round(massNumber)));
}

/** How far a particle is from the middle, in its own radii. */
function distanceOf(index: number): number {
  return 0.8 * Math.sqrt(index);
}

/** That of a whole nucleus, whose particles have this radius. */
export function nucleusRadius(massNumber: number, radius: number): number {
  return radius * (1 + distanceOf(countOf(massNumber) - 1));
}

/** A nucleus of this mass number, as a cluster of particles of this radius. One alone is a neutron. */
export function nucleusMarks(
  term: string,
  massNumber: number,
  at: Vec,
  radius: number,
): Mark[] {
  // From the outside in, so that the middle is in front.
  return range(countOf(massNumber) - 1, -1, -1).map((index) => {
    const way = fromDegrees(index * GOLDEN_ANGLE);
    const centre = along(at, way, radius * distanceOf(index));
    return discMark(`particle-${index}`, centre, radius, term);
  });
}
