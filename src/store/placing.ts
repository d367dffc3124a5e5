// A `Construct` is answered by dragging some parameters to a place. This file
// says where they start, where they belong, and how near a hand can come.

import { placedIn, type StepOutline } from '../formats/lesson.ts';
import {
  isAllowed,
  withinRange,
  withValues,
  type NumberParameter,
  type ParameterTable,
  type Values,
} from '../formats/parameter.ts';
import { withoutRoundingError } from '../formats/quantity.ts';
import { filterEntries, mapValues } from '../formats/records.ts';
import type { SimulationRules } from './simulationRules.ts';

/** A value for each placed parameter. */
export type Place = Record<string, number>;

/** About a fingertip, on a figure that fits its subject. */
const REACH = { degrees: 4, share: 0.08 };

/** In reaches. A place that is this near to another is taken to be aimed at it. */
export const AIMED_AT = 2;

/** In reaches: how far a start that is too near the answer is moved from it. */
const CLEAR_OF = 6;

/** A reach holds at least this many of a drag's steps, so one of them is always well inside it. */
const STEPS_IN_REACH = 3;

function numberNamed(rules: SimulationRules, name: string): NumberParameter {
  // The build has checked that it is one.
  return rules.parameters[name] as NumberParameter;
}

function periodOf({ measure, period }: NumberParameter): number | undefined {
  return period ?? (measure === 'angle' ? 360 : undefined);
}

/** From one value to another. An angle goes the short way round. */
function gapOf(parameter: NumberParameter, from: number, to: number): number {
  const [gap, period] = [to - from, periodOf(parameter)];
  return period ? gap - period * Math.round(gap / period) : gap;
}

/** The place that these quantities name. Of an angle's equal values, it has the nearest to the present one that is in range. */
function placeAt(
  rules: SimulationRules,
  quantities: Readonly<Record<string, string>>,
  values: Values,
): Place {
  return mapValues(quantities, (quantity, name) => {
    const parameter = numberNamed(rules, name);
    const { value, scaled } = rules.quantities[quantity]!;
    const exact = withoutRoundingError(
      value(values),
      parameter.measure,
      scaled(values),
    );
    const period = periodOf(parameter);
    if (!period) return exact;
    const turns = Math.round((Number(values[name]) - exact) / period);
    const equals = [0, 1, -1].map((more) => exact + (turns + more) * period);
    return equals.find((angle) => isAllowed(parameter, angle)) ?? exact;
  });
}

/** It has NaN where there is no answer, and can be out of range. */
export function rightPlace(
  rules: SimulationRules,
  { question }: StepOutline,
  values: Values,
): Place {
  return placeAt(rules, question?.place ?? {}, values);
}

/** How far each placed parameter may be from its right value: a few degrees, or a share of the problem's own size. */
function reachesOf(
  rules: SimulationRules,
  step: StepOutline,
  values: Values,
): Place {
  const right = rightPlace(rules, step, values);
  return mapValues(right, (_, name) => {
    const { measure, step: usualStep } = numberNamed(rules, name);
    if (measure === 'angle') return REACH.degrees;
    const alike = Object.entries(right).flatMap(([other, value]) =>
      numberNamed(rules, other).measure === measure && Number.isFinite(value)
        ? Math.abs(value)
        : [],
    );
    const { scales } = rules.quantities[name]!.scaled(values);
    const size = Math.max(scales?.[measure] ?? 0, ...alike);
    return REACH.share * size || STEPS_IN_REACH * usualStep;
  });
}

/** How far apart two places are, in reaches. */
export function reachesBetween(
  rules: SimulationRules,
  step: StepOutline,
  values: Values,
  one: Values,
  other: Values,
): number {
  const gaps = Object.entries(reachesOf(rules, step, values)).map(
    ([name, reach]) =>
      gapOf(numberNamed(rules, name), Number(one[name]), Number(other[name])) /
      reach,
  );
  return Math.hypot(...gaps);
}

/** Leaves out what a parameter cannot be given. */
function movedTo(rules: SimulationRules, values: Values, place: Place): Values {
  const possible = filterEntries(place, (name, value) =>
    isAllowed(numberNamed(rules, name), value),
  );
  return withValues(rules.parameters, values, possible);
}

export function atRightPlace(
  rules: SimulationRules,
  step: StepOutline,
  values: Values,
): Values {
  if (!step.question?.place) return values;
  return movedTo(rules, values, rightPlace(rules, step, values));
}

/** The trial at its start or, if these numbers put the answer there, well clear of it. */
export function atStartingPlace(
  rules: SimulationRules,
  step: StepOutline,
  values: Values,
): Values {
  const [first] = placedIn(step);
  if (!first) return values;
  const usual = withValues(
    rules.parameters,
    values,
    Object.fromEntries(
      placedIn(step).map((name) => [
        name,
        step.also?.[name] ?? numberNamed(rules, name).default,
      ]),
    ),
  );
  const start = movedTo(
    rules,
    usual,
    placeAt(rules, step.question?.start ?? {}, usual),
  );
  const right = rightPlace(rules, step, start);
  if (!(reachesBetween(rules, step, start, start, right) <= AIMED_AT))
    return start;

  const from = right[first]!;
  const distance = CLEAR_OF * reachesOf(rules, step, start)[first]!;
  const parameter = numberNamed(rules, first);
  // Towards the middle of its range, which is usually the middle of the figure too.
  const way = from > (parameter.min + parameter.max) / 2 ? -1 : 1;
  return movedTo(rules, start, {
    [first]: withinRange(parameter, from + way * distance),
  });
}

/** The largest of 1, 2 or 5 times a power of ten that is no more than this. */
function roundStepWithin(size: number): number {
  const power = 10 ** Math.floor(Math.log10(size));
  return power * ([5, 2].find((times) => times * power <= size) ?? 1);
}

/** The parameters, with steps so fine that a drag or an arrow key can always reach the right place. */
export function withFineSteps(
  rules: SimulationRules,
  step: StepOutline,
  values: Values,
): ParameterTable {
  const fine = mapValues(reachesOf(rules, step, values), (reach, name) => {
    const parameter = numberNamed(rules, name);
    const needed = roundStepWithin(reach / STEPS_IN_REACH);
    return { ...parameter, step: Math.min(parameter.step, needed) };
  });
  return { ...rules.parameters, ...fine };
}

/** No link carries a placed parameter, which could give the answer away. */
export function withoutPlaced<T>(
  step: StepOutline,
  byName: Readonly<Record<string, T>>,
): Record<string, T> {
  return filterEntries(byName, (name) => !placedIn(step).includes(name));
}
