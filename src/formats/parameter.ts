import { snap } from './formatNumber.ts';
import { formatInput } from './quantity.ts';
import { evenStops } from './stops.ts';
import { parseMeasure, type Measure } from './units.ts';

/** Parameters' values, by name. */
export type Values = Readonly<Record<string, number | boolean>>;

interface CommonFields {
  label: string;
  /** Its name in a link. Links are kept for ever, so this never changes. */
  key: string;
  /** It changes how a figure is viewed, not the physics, and starts afresh at each step. */
  view?: boolean;
}

export interface SwitchParameter extends CommonFields {
  default: boolean;
  /** What the presenter's forward button says when it will switch this on. */
  action?: string;
}

export interface NumberParameter<V = Values> extends CommonFields {
  default: number;
  measure: Measure;
  /** For a component of a velocity, if it is not along x. */
  axis?: 'y';
  min: number;
  max: number;
  /** What a drag snaps to. */
  step: number;
  /** For an angle: the turn after which it is the same, if not 360°. A line's is 180°. */
  period?: number;
  /** Where its slider stops; at every step unless given. */
  stops?: readonly number[];
  whole?: boolean;
  /** Whether 0 and Infinity are allowed too. */
  takesLimits?: boolean;
  /** The term whose colour it takes. */
  term?: string;
  /** For two sliders side by side on a phone. */
  shortLabel?: string;
  /** Its label when the parameter named is offered too. */
  labelBeside?: Record<string, string>;
  /** Its measure in a lesson's words, if they spell out the unit themselves. */
  measureInWords?: Measure;
  /** It has no value of its own, but reads and sets others. */
  derived?: {
    get: (values: V) => number;
    set: (values: V, value: number) => Partial<V>;
  };
}

export type Parameter = NumberParameter | SwitchParameter;

export type ParameterTable = Readonly<Record<string, Parameter>>;

export function isSwitch(parameter: Parameter): parameter is SwitchParameter {
  return typeof parameter.default === 'boolean';
}

export function parameterNamed(
  parameters: ParameterTable,
  name: string,
): Parameter {
  const parameter = parameters[name];
  if (!parameter) throw new RangeError(`There is no parameter “${name}”.`);
  return parameter;
}

function derivationOf(
  parameter: Parameter | undefined,
): NumberParameter['derived'] {
  return parameter && !isSwitch(parameter) ? parameter.derived : undefined;
}

export function defaultValues(parameters: ParameterTable): Values {
  return Object.fromEntries(
    Object.entries(parameters)
      .filter(([, parameter]) => !derivationOf(parameter))
      .map(([name, parameter]) => [name, parameter.default]),
  );
}

/** One parameter as a number, in which a switch that is on is 1. */
export function numberOf(
  parameters: ParameterTable,
  values: Values,
  name: string,
): number {
  return derivationOf(parameters[name])?.get(values) ?? Number(values[name]);
}

export function numbersOf(
  parameters: ParameterTable,
  values: Values,
  names: readonly string[],
): Record<string, number> {
  return Object.fromEntries(
    names.map((name) => [name, numberOf(parameters, values, name)]),
  );
}

/**
 * Applies changes, in which a switch may also be given as 1 or 0. Returns the
 * same object if nothing changes, so that caches keep working.
 */
export function withValues(
  parameters: ParameterTable,
  values: Values,
  changes: Partial<Values> = {},
): Values {
  const next = { ...values };
  const known = Object.keys(parameters)
    .filter((name) => changes[name] !== undefined)
    .map((name) => [name, parameterNamed(parameters, name)] as const);
  for (const [name, parameter] of known) {
    if (derivationOf(parameter)) continue;
    next[name] = isSwitch(parameter)
      ? Boolean(changes[name])
      : Number(changes[name]);
  }
  // A derived parameter comes last, because it depends on the others.
  for (const [name, parameter] of known)
    Object.assign(
      next,
      derivationOf(parameter)?.set(next, Number(changes[name])),
    );
  return Object.keys(next).every((name) => next[name] === values[name])
    ? values
    : next;
}

/** The changes that turn `from` into `to`, under the names in `preferred` where they can. */
export function changesBetween(
  parameters: ParameterTable,
  from: Values,
  to: Values,
  preferred: readonly string[],
): Record<string, number> {
  const differing = (
    names: readonly string[],
    start: Values,
  ): Record<string, number> =>
    numbersOf(
      parameters,
      to,
      names.filter(
        (name) =>
          numberOf(parameters, start, name) !== numberOf(parameters, to, name),
      ),
    );
  const first = differing(preferred, from);
  return {
    ...first,
    ...differing(Object.keys(to), withValues(parameters, from, first)),
  };
}

type Range = Pick<NumberParameter, 'min' | 'max' | 'step'>;

export function withinRange({ min, max }: Range, value: number): number {
  return Math.min(max, Math.max(min, value));
}

/** What a drag to `value` sets: the nearest step that is in range. */
export function snapped(range: Range, value: number): number {
  return withinRange(range, snap(value, range.step));
}

/** Whether a parameter can have this value. */
export function isAllowed(parameter: Parameter, value: number): boolean {
  if (isSwitch(parameter)) return value === 0 || value === 1;
  const { min, max, whole, takesLimits } = parameter;
  if (takesLimits && (value === 0 || value === Infinity)) return true;
  return value >= min && value <= max && (!whole || Number.isInteger(value));
}

/** A parameter's value with its unit, or a switch's as a word. */
export function formatParameter(parameter: Parameter, value: number): string {
  if (isSwitch(parameter)) return value ? 'on' : 'off';
  return formatInput(value, parameter.measure);
}

/** Reads typed text for one parameter, or throws an error that says why not. */
export function readParameter(parameter: Parameter, text: string): number {
  if (isSwitch(parameter)) {
    const value = parseMeasure(text, 'plain');
    if (isAllowed(parameter, value)) return value;
    throw new RangeError('Use 1 for on, or 0 for off.');
  }
  const { measure, min, max, whole, takesLimits } = parameter;
  if (takesLimits && /^\s*(∞|inf|infinity)\s*$/i.test(text)) return Infinity;

  const value = parseMeasure(text, measure, parameter.axis);
  if (isAllowed(parameter, value)) return value;
  const [low, high] = [min, max].map((end) => formatInput(end, measure));
  if (whole && !Number.isInteger(value))
    throw new RangeError(`Use a whole number from ${low} to ${high}.`);

  throw new RangeError(
    takesLimits
      ? `Use 0, ∞ (type inf), or a ratio from ${low} to ${high}.`
      : `Use a value from ${low} to ${high}.`,
  );
}

export function stopsOf({
  stops,
  min,
  max,
  step,
}: NumberParameter): readonly number[] {
  return stops ?? evenStops(min, max, step);
}
