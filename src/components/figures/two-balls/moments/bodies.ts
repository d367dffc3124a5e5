import type { Encounter } from '../../../../physics/encounter.ts';
import { wallOf } from '../../../../physics/ratioSweep.ts';
import { along, vec, type Vec } from '../../../../physics/vec.ts';
import type { Mark } from '../../../plot/marks.ts';
import { discMark } from '../../../plot/shapes.ts';
import { letterMark } from '../../commonMarks.ts';
import type { Side } from '../../sides.ts';
import { BAT } from '../../things/bat.ts';
import { ROCK } from '../../things/rock.ts';
import { thingMarks, type Thing } from '../../things/thing.ts';
import { bodyMarks } from '../track/wall.ts';

/** What the two balls stand for: A can be a bat, and B a rock. */
export interface Things {
  bat?: boolean;
  rock?: boolean;
}

/** Lengths are in the world's units. */
export interface Body {
  /** From its centre to either side. */
  reach: number;
  /** From its centre to its top or its bottom. */
  height: number;
  draw: (id: string, at: Vec) => Mark[];
}

/** No ball's radius is less than this part of the largest. */
const LEAST_PART = 0.24;
/** In pixels: a body that reaches less far than this has no room for its letter. */
export const LETTER_ROOM = 9;
/** How far a bat's middle is under the point at which it strikes, in radii. */
const BAT_DROP = 0.33;

/** The radius of a ball, as a part of that of one with the `heaviest` mass and the same density. */
export function sizeOf(mass: number, heaviest: number): number {
  return mass >= heaviest
    ? 1
    : Math.max(LEAST_PART, Math.cbrt(mass / heaviest));
}

/** One of the two bodies, drawn as what it is. `pixel` is the length of one in the world. */
export function bodyOf(
  encounter: Encounter,
  { side, letter }: Side,
  { bat, rock }: Things,
  radius: number,
  pixel: number,
): Body {
  function body(reach: number, height: number, shape: Body['draw']): Body {
    const draw = (id: string, at: Vec): Mark[] => [
      ...shape(id, at),
      ...(reach < LETTER_ROOM * pixel
        ? []
        : [letterMark(`letter-${id}`, side, letter, at)]),
    ];
    return { reach, height, draw };
  }
  const asThing = (thing: Thing, drop = 0): Body =>
    body(thing.front * radius, (thing.top + drop) * radius, (id, at) =>
      thingMarks(thing, {
        ...{ id, radius },
        term: side,
        at: along(at, vec(0, drop), radius),
      }),
    );

  if (side === 'a' && bat) return asThing(BAT, BAT_DROP);
  if (side === 'b' && rock) return asThing(ROCK);
  if (wallOf(encounter) !== side)
    return body(radius, radius, (id, at) => [discMark(id, at, radius, side)]);
  const half = vec(radius / 2, radius);
  return body(half.x, half.y, (id, centre) =>
    bodyMarks(encounter, radius, { id, side, centre, half, pixel }),
  );
}
