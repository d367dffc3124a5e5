import { least } from 'd3-array';
import type { ReactNode } from 'react';
import type { StepOutline } from '../../formats/lesson.ts';
import type { Values } from '../../formats/parameter.ts';
import {
  AIMED_AT,
  reachesBetween,
  rightPlace,
  type Place,
} from '../../store/placing.ts';
import { factsOf, type Facts } from '../quantities.ts';
import type { Simulation } from '../simulation.ts';
import { slipsAmong, type MadeSlip, type SlipProps } from './calculation.ts';

/** A `Slip` in a `Construct`. Without `gives`, it is the region in which `when` holds. */
interface PlaceSlipProps extends Omit<SlipProps, 'gives'> {
  gives?: (facts: Facts) => Place;
}

export type PlaceVerdict =
  { kind: 'right' | 'nearly' | 'wrong' } | { kind: 'slip'; slip: MadeSlip };

/** In reaches. No hand can choose between two places that are nearer than this. */
const SAME_PLACE = 0.5;

/**
 * Judges the place that the dragged parameters have among these values. It is
 * right within a reach of the answer, and never if a slip's place is nearer.
 */
export function judgePlace(
  simulation: Simulation,
  step: StepOutline,
  values: Values,
  words: ReactNode,
): PlaceVerdict {
  const facts = factsOf(simulation, values);
  const right = rightPlace(simulation, step, values);
  const between = (one: Values, other: Values): number =>
    reachesBetween(simulation, step, values, one, other);
  const slips = slipsAmong<PlaceSlipProps>(words).flatMap(
    ({ gives, when, children }, index) =>
      when?.(facts) === false
        ? []
        : { at: gives?.(facts), slip: { place: index + 1, reply: children } },
  );

  const miss = between(values, right);
  const nearest = least(
    slips.flatMap(({ at, slip }) =>
      at && between(at, right) > SAME_PLACE
        ? { slip, miss: between(values, at) }
        : [],
    ),
    (aimed) => aimed.miss,
  );
  if (nearest && nearest.miss < Math.min(miss, AIMED_AT))
    return { kind: 'slip', slip: nearest.slip };
  if (miss <= AIMED_AT) return { kind: miss <= 1 ? 'right' : 'nearly' };
  const region = slips.find(({ at }) => !at);
  return region ? { kind: 'slip', slip: region.slip } : { kind: 'wrong' };
}
