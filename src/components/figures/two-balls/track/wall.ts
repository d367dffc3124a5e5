import { range } from 'd3-array';
import type { Encounter } from '../../../../physics/encounter.ts';
import type { Pair } from '../../../../physics/normalRule.ts';
import { wallOf } from '../../../../physics/ratioSweep.ts';
import { vec, type Vec } from '../../../../physics/vec.ts';
import type { Mark } from '../../../plot/marks.ts';
import { discMark } from '../../../plot/shapes.ts';

// These are in pixels.
const HATCH_SPACING = 9;
const DEEPEST_HATCH = 14;
/** Half the width of the letter at the wall's centre, which the hatching stops short of. */
const LETTER_ROOM = 7;

interface Wall {
  id: string;
  side: keyof Pair;
  centre: Vec;
  /** Half of its thickness and of its height. */
  half: Vec;
  /** The length of a pixel in the world. */
  pixel?: number;
}

/** An infinite mass: a slab, hatched behind the face that the other ball meets. */
function wallMarks({ id, side, centre, half, pixel = 1 }: Wall): Mark[] {
  const inward = side === 'a' ? -1 : 1;
  const [face, back] = [centre.x - inward * half.x, centre.x + inward * half.x];
  const [bottom, top] = [centre.y - half.y, centre.y + half.y];
  const depth = Math.max(
    4 * pixel,
    Math.min(DEEPEST_HATCH * pixel, half.x - LETTER_ROOM * pixel),
  );
  const front = [vec(face, bottom), vec(face, top)];
  const path = { kind: 'path', term: side } as const;
  return [
    {
      ...path,
      id,
      stroke: 'none',
      fill: 'solid',
      runs: [[...front, vec(back, top), vec(back, bottom), vec(face, bottom)]],
    },
    {
      ...path,
      id: `hatching-${id}`,
      stroke: 'fine',
      opacity: 0.6,
      runs: range(top, bottom + depth, -HATCH_SPACING * pixel).map((y) => [
        vec(face, y),
        vec(face + inward * depth, y - depth),
      ]),
    },
    { ...path, id: `face-${id}`, stroke: 'medium', runs: [front] },
  ];
}

/** One of the two bodies: a disc of this radius or, if nothing can move it, a wall. */
export function bodyMarks(
  encounter: Encounter,
  radius: number,
  wall: Wall,
): Mark[] {
  const { id, side, centre } = wall;
  return wallOf(encounter) === side
    ? wallMarks(wall)
    : [discMark(id, centre, radius, side)];
}
