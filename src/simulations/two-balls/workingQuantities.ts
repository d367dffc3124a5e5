import type { Measure } from '../../formats/units.ts';
import { trackAt, type TrackState } from '../../physics/motion.ts';
import { vec } from '../../physics/vec.ts';
import {
  beyondSpeed,
  crossingQuadratic,
  positionOnTable,
} from '../../physics/working.ts';
import { angleQuantity, quantity } from '../../player/simulation.ts';
import { components, type Table } from './quantities.ts';

function ofBall(X: 'A' | 'B', index: 0 | 1, term: string): Table {
  return {
    ...components(
      `position${X}`,
      'length',
      (e) => positionOnTable(e.balls[index]),
      term,
    ),
    [`theta${X}`]: angleQuantity('speed', (e) => {
      const { normalBefore, tangent } = e.collision.parts[index];
      return [vec(normalBefore, tangent)];
    }),
    [`direction${X}2`]: angleQuantity(
      'speed',
      (e) => [e.collision.after[index].velocity],
      term,
    ),
  };
}

/** A value at the playback's present moment, with a spring between the balls. */
function now(
  measure: Measure,
  of: (state: TrackState) => number,
  term?: string,
): Table[string] {
  return {
    measure,
    term,
    timed: true,
    of: (e, _, time) => of(trackAt(e, time, 'spring')),
  };
}

/** The steps of a calculation, and the middle of a collision. */
export const WORKING_QUANTITIES: Table = {
  ...ofBall('A', 0, 'a'),
  ...ofBall('B', 1, 'b'),
  beyondSpeedA: quantity('speed', (e) => beyondSpeed(e.balls[0])),
  normalToTangent: angleQuantity('plain', ({ collision }) => [
    collision.normal,
    collision.tangent,
  ]),
  quadraticB: quantity('speed', (e) => crossingQuadratic(e).b),
  quadraticC: quantity('plain', (e) => crossingQuadratic(e).c),
  totalMass: quantity('mass', ({ mass }) => mass.a + mass.b),

  vANow: now('speed', ({ velocity }) => velocity.a, 'a'),
  vBNow: now('speed', ({ velocity }) => velocity.b, 'b'),
  relativeNow: now('speed', ({ velocity }) => velocity.a - velocity.b),
  pNow: now('momentum', ({ momentum }) => momentum.total, 'momentum'),
  kNow: now('energy', ({ energy }) => energy.total, 'energy'),
  springNow: now('energy', ({ storedEnergy }) => storedEnergy),
};
