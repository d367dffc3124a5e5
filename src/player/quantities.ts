import { placesThroughout } from '../formats/changing.ts';
import { formatFixed, snap } from '../formats/formatNumber.ts';
import type { Values } from '../formats/parameter.ts';
import {
  figuresOf,
  formatQuantity,
  withoutRoundingError,
  type Scaled,
} from '../formats/quantity.ts';
import { MOMENTS } from '../store/lessonSelectors.ts';
import type { Simulation } from './simulation.ts';

type NamedQuantity = Simulation['quantities'][string];

export function quantityNamed(
  { quantities }: Simulation,
  name: string,
): NamedQuantity {
  const quantity = Object.hasOwn(quantities, name) && quantities[name];
  if (quantity) return quantity;
  throw new Error(
    `There is no quantity “${name}”. Use one of: ${Object.keys(quantities).join(', ')}.`,
  );
}

/** A quantity's value, and the significant figures to which it is shown. */
export interface Rounded {
  value: number;
  figures: number;
}

/** The decimal places that a quantity which follows the playback keeps throughout it. */
function placesInPlayback(
  quantity: NamedQuantity,
  values: Values,
  model: Scaled,
): number {
  const landmarks = Object.values(MOMENTS).map((time) =>
    quantity.value(values, time),
  );
  return placesThroughout(landmarks, quantity.measure, model);
}

const powerOf = (value: number): number =>
  Math.floor(Math.log10(Math.abs(value)));

/** With its usual figures, or `fewest` if that is more. */
export function roundedOf(
  quantity: NamedQuantity,
  values: Values,
  time?: number,
  fewest = 0,
): Rounded {
  const { value, measure, scaled, timed } = quantity;
  const model = scaled(values);
  const exact = withoutRoundingError(value(values, time), measure, model);
  if (timed && Number.isFinite(exact)) {
    const places = placesInPlayback(quantity, values, model);
    const figures = places + 1 + powerOf(exact);
    return figures > 0
      ? { value: exact, figures }
      : { value: snap(exact, 10 ** -places), figures: 1 };
  }
  const figures = Math.max(fewest, figuresOf(exact, measure, model));
  return { value: exact, figures };
}

/** In place of a quantity that has no value. Only words that are hidden may have one. */
export const NO_VALUE = '?';

/** A quantity as it is shown, without its unit. */
export function textOf(
  quantity: NamedQuantity,
  values: Values,
  { value, figures } = roundedOf(quantity, values),
  model = quantity.scaled(values),
): string {
  if (Number.isNaN(value)) return NO_VALUE;
  const { measure, timed } = quantity;
  if (!timed || model.places)
    return formatQuantity(value, measure, model, figures);
  return formatFixed(
    value,
    value === 0
      ? placesInPlayback(quantity, values, model)
      : Math.max(0, figures - 1 - powerOf(value)),
  );
}

/** Every quantity and fact, by name. Each is worked out only when it is read. */
export type Facts = Record<string, unknown>;

export type Condition = (facts: Facts) => boolean;

/** A condition on a question's numbers, and on those that its answer brings. */
export type Claim = (asked: Facts, revealed: Facts) => boolean;

export function factsOf(simulation: Simulation, values: Values): Facts {
  return new Proxy(
    {},
    {
      get(_, name: string) {
        if (Object.hasOwn(simulation.facts, name))
          return simulation.facts[name]?.(values);
        const { value, measure, scaled } = quantityNamed(simulation, name);
        return withoutRoundingError(value(values), measure, scaled(values));
      },
    },
  );
}
