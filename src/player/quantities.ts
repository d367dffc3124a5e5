import type { Values } from '../formats/parameter.ts';
import {
  figuresOf,
  formatQuantity,
  withoutRoundingError,
} from '../formats/quantity.ts';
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

/** With its usual figures, or `fewest` if that is more. */
export function roundedOf(
  { value, measure, scaled }: NamedQuantity,
  values: Values,
  time?: number,
  fewest = 0,
): Rounded {
  const model = scaled(values);
  const exact = withoutRoundingError(value(values, time), measure, model);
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
): string {
  if (Number.isNaN(value)) return NO_VALUE;
  const { measure, scaled } = quantity;
  return formatQuantity(value, measure, scaled(values), figures);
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
