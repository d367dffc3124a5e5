// The two balls' momenta, joined tip to tail, at one moment.

import { formatQuantity } from '../../../../formats/quantity.ts';
import { velocityTex } from '../../../../formats/symbols.ts';
import { totalsOf, type Encounter } from '../../../../physics/encounter.ts';
import {
  add,
  along,
  dot,
  length,
  mix,
  ORIGIN,
  quarterTurn,
  scale,
  subtract,
  unit,
  vec,
  type Vec,
} from '../../../../physics/vec.ts';
import { animated, phase, traced, type Layer } from '../../../plot/layer.ts';
import type { Mark } from '../../../plot/marks.ts';
import type { Frame } from '../../../plot/view.ts';
import { SIDES } from '../../sides.ts';
import { isCramped, namedArrow, pixels, shading } from '../table/diagram.ts';

export type Moment = 'before' | 'after';

export interface MomentaScene {
  encounter: Encounter;
  /** Where the chain after the collision starts. The one before starts at the origin. */
  shift: Vec;
  frame: Frame;
}

function momentaAt(
  encounter: Encounter,
  moment: Moment,
): Record<'a' | 'b' | 'total', Vec> {
  const { momentumX: x, momentumY: y } = totalsOf(
    moment === 'before' ? encounter.balls : encounter.collision.after,
  );
  return { a: vec(x.a, y.a), b: vec(x.b, y.b), total: vec(x.total, y.total) };
}

/** A chain's three corners. A fixed ball has no momentum that can be drawn. */
export function cornersOf(
  encounter: Encounter,
  moment: Moment,
  from = ORIGIN,
): Vec[] {
  const { a, total } = momentaAt(encounter, moment);
  return Number.isFinite(encounter.mass.b)
    ? [from, add(from, a), add(from, total)]
    : [];
}

function chain(moment: Moment): Layer<MomentaScene> {
  return animated(({ encounter, shift, frame }, progress): Mark[] => {
    const [from, bend, tip] = cornersOf(
      encounter,
      moment,
      moment === 'before' ? ORIGIN : shift,
    );
    if (!from || !bend || !tip) return [];
    const momenta = momentaAt(encounter, moment);
    const pair = ({ x, y }: Vec): string =>
      `(${formatQuantity(x, 'momentum', encounter)}, ${formatQuantity(y, 'momentum', encounter)})`;
    // Each name stands outside the triangle. In a flat one, the total's is on a side of its own.
    const across = quarterTurn(unit(momenta.total));
    const towardsBend = scale(across, dot(across, momenta.a) < 0 ? -1 : 1);
    const inside = (ends: [Vec, Vec]): Vec =>
      add(
        subtract(mix(mix(from, tip, 0.5), bend, 1 / 3), ends[0]),
        scale(towardsBend, -1e-6 * length(momenta.a)),
      );
    // Along one line, the arrows would hide each other, so they are drawn in rows.
    const isFlat = Math.abs(dot(across, momenta.a)) < pixels(frame, 1);
    const legs = SIDES.flatMap(({ side, index, letter }) => {
      if (length(momenta[side]) === 0) return [];
      const row = side === 'a' && length(momenta.b) > 0 ? 2 : 1;
      const aside = isFlat
        ? pixels(frame, row * (isCramped(frame) ? 11 : 19))
        : 0;
      const [start, end] = side === 'a' ? [from, bend] : [bend, tip];
      const ends: [Vec, Vec] = [
        along(start, towardsBend, aside),
        along(end, towardsBend, aside),
      ];
      const tex = `m_${letter}${velocityTex({ ball: letter, after: moment === 'after' && encounter.hit, vector: true })}`;
      const words = isCramped(frame)
        ? { tex }
        : { tex, note: pair(momenta[side]) };
      return traced(
        namedArrow(side, 'medium', ends, inside(ends), {
          ...words,
          term: side,
        }),
        phase(progress, index / 3, (index + 1) / 3),
      );
    });
    const total = namedArrow('total', 'bold', [from, tip], towardsBend, {
      tex: '\\vec p',
      note: pair(momenta.total),
      term: 'momentum',
      rank: 0.5,
    });
    return [
      shading([from, bend, tip], 'momentum', progress),
      ...legs,
      ...traced(total, phase(progress, 2 / 3, 1)),
    ];
  }, 1.8);
}

export const MOMENTA_LAYERS = {
  before: chain('before'),
  after: chain('after'),
};
