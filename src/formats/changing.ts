import { formatFixed, placesShown } from './formatNumber.ts';
import {
  figuresOf,
  styleOf,
  withoutRoundingError,
  type Scaled,
} from './quantity.ts';
import { unitOf, withUnit, type Measure } from './units.ts';

// A number that changes as a collision plays keeps one last digit throughout:
// the finest that any of its landmarks shows. Those are values such as its
// first, its last and its peak.

export function placesThroughout(
  landmarks: readonly number[],
  measure: Measure,
  model: Scaled,
): number {
  const { decimals = 1 } = styleOf(measure, model);
  const places = landmarks
    .map((one) => Math.abs(withoutRoundingError(one, measure, model)))
    .filter((size) => size > 0 && Number.isFinite(size))
    .map((size) =>
      placesShown(size, figuresOf(size, measure, model), decimals),
    );
  return (
    model.places?.(measure) ??
    (places.length > 0 ? Math.max(...places) : decimals)
  );
}

/** Without its unit. */
export function formatChanging(
  value: number,
  measure: Measure,
  model: Scaled,
  landmarks: readonly number[],
): string {
  return formatFixed(
    withoutRoundingError(value, measure, model),
    placesThroughout(landmarks, measure, model),
  );
}

export function formatChangingWithUnit(
  value: number,
  measure: Measure,
  model: Scaled,
  landmarks: readonly number[],
): string {
  const number = formatChanging(value, measure, model, landmarks);
  return withUnit(number, unitOf(measure));
}
