// A number that a student enters is kept in one of three scopes: the whole
// lesson, one step, or one step once its question has been answered.

import { draggedIn, placedIn, type StepOutline } from '../formats/lesson.ts';
import {
  changesBetween,
  isAllowed,
  withValues,
  type ParameterTable,
  type Values,
} from '../formats/parameter.ts';
import { filterEntries, mapValues } from '../formats/records.ts';
import type { SavedNumbers, ScopedNumbers } from './lessonRecord.ts';
import { atRightPlace, atStartingPlace } from './placing.ts';
import type { ActiveStep } from './simulationRules.ts';
import {
  isGiven,
  openingValues,
  unpreparedValues,
  valuesAtAnswer,
} from './stepValues.ts';

export const LESSON_SCOPE = 'lesson';
export const stepScope = ({ id }: StepOutline): string => `step/${id}`;
export const answeredScope = ({ id }: StepOutline): string => `answered/${id}`;

/** The scopes from which a step takes its numbers. */
export function scopesOf(step: StepOutline): string[] {
  const own = [stepScope(step), answeredScope(step)];
  return step.set ? own : [LESSON_SCOPE, ...own];
}

export function hasNumbers(numbers: SavedNumbers | Values = {}): boolean {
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
    name in { ...also, ...question?.then, ...question?.afterwards } ||
    draggedIn(step).includes(name) ||
    lesson.simulationOf(step).parameters[name]?.view === true
  );
}

/** Whether a plan keeps its question's numbers from being changed, because it has not been answered. */
export function hasLockedNumbers({ step, answer }: ActiveStep): boolean {
  return step.question?.locked === true && !answer;
}

export function isLocked(active: ActiveStep, name: string): boolean {
  const { lesson, step, answer } = active;
  // What has been put in its place stays there.
  if (placedIn(step).includes(name)) return answer !== undefined;
  return (
    hasLockedNumbers(active) &&
    isGiven(lesson.simulationOf(step).parameters, step, name)
  );
}

/** The values that a step shows when these numbers have been entered. */
export function valuesFrom(
  active: ActiveStep,
  entered: ScopedNumbers = {},
): Values {
  const { lesson, step, answer } = active;
  const simulation = lesson.simulationOf(step);
  const { parameters } = simulation;
  const inScope = (scope: string): Values =>
    filterEntries(
      fromSaved(parameters, entered[scope]),
      (name) => !isLocked(active, name),
    );
  const own = inScope(stepScope(step));
  const given = withValues(
    parameters,
    openingValues(lesson, step, inScope(LESSON_SCOPE)),
    own,
  );
  const beforeAnswer = withValues(
    parameters,
    atStartingPlace(simulation, step, given),
    filterEntries(own, (name) => placedIn(step).includes(name)),
  );
  if (!answer) return beforeAnswer;
  const afterAnswer = [
    step.question?.afterwards,
    fromSaved(parameters, answer.guess),
    inScope(answeredScope(step)),
  ].reduce<Values>(
    (values, layer) => withValues(parameters, values, layer),
    valuesAtAnswer(parameters, step, beforeAnswer),
  );
  return atRightPlace(simulation, step, afterAnswer);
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
