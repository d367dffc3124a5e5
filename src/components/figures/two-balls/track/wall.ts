import { range } from 'd3-array';
import type { Encounter } from '../../../../physics/encounter.ts';
import type { Pair } from '../../../../physics/normalRule.ts';
import { wallOf } from '../../../../physics/ratioSweep.ts';
import { vec, type Vec } from '../../../../physics/vec.ts';
import type { LabelMark, Mark } from '../../../plot/marks.ts';
import { discMark } from '../../../plot/shapes.ts';
import { letterMark } from '../../commonMarks.ts';
import type { Side } from '../../sides.ts';
import { thingMarks, type Thing } from '../../things/thing.ts';

// These are in pixels.
const HATCH_SPACING = 9;
const DEEPEST_HATCH = 14;
/** Half the width of the letter at the wall's centre, which the hatching stops short of. */
const LETTER_ROOM = 7;

/** What a step's bodies are, where they are not balls. */
export type Things = Partial<Record<keyof Pair, Thing>>;

interface Body {
  id: string;
  side: keyof Pair;
  centre: Vec;
  /** Half of its thickness and of its height, if it is a wall. */
  half: Vec;
  /** The length of a pixel in the world. */
  pixel?: number;
  thing?: Thing;
}

/** An infinite mass: a slab, hatched behind the face that the other ball meets. */
function wallMarks({ id, side, centre, half, pixel = 1 }: Body): Mark[] {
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

/** One of the two bodies: its thing, a disc of this radius or, if nothing can move it, a wall. */
export function bodyMarks(
  encounter: Encounter,
  radius: number,
  body: Body,
): Mark[] {
  const { id, side, centre, thing } = body;
  if (thing) {
    const facesLeft = side === 'b';
    return thingMarks(thing, { id, term: side, at: centre, radius, facesLeft });
  }
  return wallOf(encounter) === side
    ? wallMarks(body)
    : [discMark(id, centre, radius, side)];
}

/** Its letter: on its centre, or behind a thing that is too thin to hold it. */
export function bodyLetter(
  { side, letter }: Side,
  radius: number,
  { centre, thing, pixel = 1 }: Body,
): LabelMark {
  const halfWidth = (thing?.front ?? Infinity) * radius;
  const shift =
    halfWidth < (LETTER_ROOM + 2) * pixel ? halfWidth + 10 * pixel : 0;
  const at = vec(centre.x + (side === 'a' ? -shift : shift), centre.y);
  return letterMark(`letter-${side}`, side, letter, at);
}
