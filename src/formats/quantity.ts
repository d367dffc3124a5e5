import type { Vec } from '../physics/vec.ts';
import { formatCount } from './count.ts';
import { formatNumber, snapToZero, type NumberStyle } from './formatNumber.ts';
import { MEASURES, unitOf, withUnit, type Measure } from './units.ts';

/** A model that knows the usual size of its numbers, beside which a rounding error is 0. */
export interface Scaled {
  scales?: Partial<Record<Measure, number>>;
}

function styleOf(measure: Measure, { scales }: Scaled): NumberStyle {
  const style: NumberStyle & { units: object } = MEASURES[measure];
  const { figures, decimals, scale } = style;
  return { figures, decimals, scale: scales?.[measure] ?? scale };
}

export function withoutRoundingError(
  value: number,
  measure: Measure,
  model: Scaled,
): number {
  return snapToZero(value, styleOf(measure, model).scale ?? 0);
}

/** A result, rounded as its measure asks, without its unit. */
export function formatQuantity(
  value: number,
  measure: Measure,
  model: Scaled = {},
): string {
  return measure === 'count' && Number.isInteger(value)
    ? formatCount(value)
    : formatNumber(value, styleOf(measure, model));
}

export function formatWithUnit(
  value: number,
  measure: Measure,
  model: Scaled = {},
): string {
  return withUnit(formatQuantity(value, measure, model), unitOf(measure));
}

/** Both components in brackets, without their unit. */
export function formatVelocity({ x, y }: Vec, model: Scaled): string {
  return `(${formatQuantity(x, 'speed', model)}, ${formatQuantity(y, 'speed', model)})`;
}

/** A number that the user sets, with its unit and without padding. */
export function formatInput(value: number, measure: Measure): string {
  if (measure === 'count' && Number.isInteger(value)) return formatCount(value);
  return withUnit(
    formatNumber(value, { figures: 5, decimals: 0 }),
    unitOf(measure),
  );
}
