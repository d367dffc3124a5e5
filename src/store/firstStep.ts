// The first step is where a student starts to enter numbers, so those go on to
// the later steps even if it has its own.

import { changesBetween, numberOf, type Values } from '../formats/parameter.ts';
import { filterEntries } from '../formats/records.ts';
import {
  fromSaved,
  LESSON_SCOPE,
  toSaved,
  valuesFrom,
} from './enteredNumbers.ts';
import type { SavedNumbers, ScopedNumbers } from './lessonRecord.ts';
import type { ActiveStep } from './simulationRules.ts';

/** Whether any of the lesson's numbers was entered on a later step. The first step then leaves them all alone. */
function hasLaterNumbers(active: ActiveStep, entered: ScopedNumbers): boolean {
  const { parameters } = active.lesson.simulationOf(active.step);
  const here = valuesFrom(active, entered);
  return Object.entries(fromSaved(parameters, entered[LESSON_SCOPE])).some(
    ([name, value]) => value !== numberOf(parameters, here, name),
  );
}

/** The part of a change of this step's values that goes on to the later steps. */
export function carriedOn(
  active: ActiveStep,
  entered: ScopedNumbers,
  from: Values,
  to: Values,
): SavedNumbers {
  const { lesson, step } = active;
  if (!step.set || step.id !== lesson.firstStep) return {};
  if (hasLaterNumbers(active, entered)) return {};
  const { parameters } = lesson.simulationOf(step);
  const changes = changesBetween(
    parameters,
    from,
    to,
    Object.keys(lesson.numbers),
  );
  return toSaved(filterEntries(changes, (name) => name in lesson.numbers));
}
