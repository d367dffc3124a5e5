// A number that a student enters is kept in one of three scopes: the whole
// lesson, one step, or one step once its question has been answered.

import type { StepOutline } from '../formats/lesson.ts';
import {
  changesBetween,
  isAllowed,
  withValues,
  type ParameterTable,
  type Values,
} from '../formats/parameter.ts';
import { filterEntries, mapValues } from '../formats/records.ts';
import type { SavedNumbers, ScopedNumbers } from './lessonRecord.ts';
import type { ActiveStep } from './simulationRules.ts';
import {
  changedNumbers,
  openingValues,
  unpreparedValues,
} from './stepValues.ts';

export const LESSON_SCOPE = 'lesson';
const stepScope = ({ id }: StepOutline): string => `step/${id}`;
export const answeredScope = ({ id }: StepOutline): string => `answered/${id}`;

/** The scopes from which a step takes its numbers. */
export function scopesOf(step: StepOutline): string[] {
  const own = [stepScope(step), answeredScope(step)];
  return step.set ? own : [LESSON_SCOPE, ...own];
}

export function hasNumbers(numbers: SavedNumbers = {}): boolean {
  return Object.keys(numbers).length > 0;
}

export function toSaved(values: Values): SavedNumbers {
  return mapValues(values, (value) =>
    value === Infinity ? 'Infinity' : Number(value),
  );
}

/** Saved numbers can come from any file, so those that a parameter cannot have are left out. */
export function fromSaved(
  parameters: ParameterTable,
  saved: SavedNumbers = {},
): Record<string, number> {
  return filterEntries(mapValues(saved, Number), (name, value) => {
    const parameter = Object.hasOwn(parameters, name) && parameters[name];
    return (
      !!parameter &&
      (value === parameter.default || isAllowed(parameter, value))
    );
  });
}

/** Whether the step has a value of its own for this parameter. */
export function isSetByStep(
  { lesson, step }: ActiveStep,
  name: string,
): boolean {
  const { set, also, question } = step;
  return (
    set !== undefined ||
    name in { ...also, ...question?.then } ||
    question?.guess?.includes(name) === true ||
    lesson.simulationOf(step).parameters[name]?.view === true
  );
}

/** The values that a step shows when these numbers have been entered. */
export function valuesFrom(
  { lesson, step, answer }: ActiveStep,
  entered: ScopedNumbers = {},
): Values {
  const { parameters } = lesson.simulationOf(step);
  const inScope = (scope: string): Values =>
    fromSaved(parameters, entered[scope]);
  const layers = answer
    ? [
        step.question?.then,
        inScope(stepScope(step)),
        fromSaved(parameters, answer.guess),
        inScope(answeredScope(step)),
      ]
    : [inScope(stepScope(step))];
  return layers.reduce<Values>(
    (values, layer) => withValues(parameters, values, layer),
    openingValues(lesson, step, inScope(LESSON_SCOPE)),
  );
}

/** Sorts changes into their scopes. Only those that get one are returned. */
export function intoScopes(
  active: ActiveStep,
  changes: Values,
  carried?: SavedNumbers,
): ScopedNumbers {
  const { lesson, step, answer } = active;
  const { parameters, prepare } = lesson.simulationOf(step);
  const own = filterEntries(changes, (name) => isSetByStep(active, name));
  const shared = filterEntries(changes, (name) => !(name in own));
  // What the step adapted goes with the change, or it would be adapted again from the new numbers.
  const base = unpreparedValues(lesson, step, fromSaved(parameters, carried));
  const adapted = changesBetween(parameters, base, prepare(base, step), []);
  return filterEntries(
    {
      [LESSON_SCOPE]: toSaved(
        Object.keys(shared).length > 0 ? { ...adapted, ...shared } : {},
      ),
      [answer ? answeredScope(step) : stepScope(step)]: toSaved(own),
    },
    (_, numbers) => hasNumbers(numbers),
  );
}

/** Numbers for every scope of the step, so that it shows these changes and no others. */
export function onlyThese(active: ActiveStep, changes: Values): ScopedNumbers {
  return {
    ...Object.fromEntries(scopesOf(active.step).map((scope) => [scope, {}])),
    ...intoScopes(active, changes),
  };
}

/** Whether a question's words and options are true only of the step's own numbers. */
export function holdsItsNumbers({ set, question }: StepOutline): boolean {
  return set !== undefined && question !== undefined && !question.guess;
}

/** A link's numbers by scope. Where a question holds its own, they wait for its answer. */
export function scopedLink(active: ActiveStep, numbers: Values): ScopedNumbers {
  const answer = holdsItsNumbers(active.step) ? {} : undefined;
  return onlyThese({ ...active, answer }, numbers);
}

/** What a link to the step must carry, for it to show these values. */
export function linkNumbers(
  active: ActiveStep,
  values: Values,
): Record<string, number> {
  return changedNumbers(active.lesson, active.step, values, valuesFrom(active));
}
