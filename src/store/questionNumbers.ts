// A question has one set of numbers. Until it is answered, they are the
// figure's. From then on they stay with the answer, and the figure can have others.

import type { StepOutline } from '../formats/lesson.ts';
import { numbersOf, withValues, type Values } from '../formats/parameter.ts';
import { filterEntries } from '../formats/records.ts';
import { fromSaved, valuesFrom } from './enteredNumbers.ts';
import type { ScopedNumbers } from './lessonRecord.ts';
import { atStartingPlace } from './placing.ts';
import type { ActiveStep, PlayableLesson } from './simulationRules.ts';
import {
  changedNumbers,
  isGiven,
  openingValues,
  valuesAtAnswer,
} from './stepValues.ts';

/** A step with the values of its question, and those of its figure. */
export interface AskedStep extends ActiveStep {
  asked: Values;
  settled: Values;
}

/** The values that an answer was about, with any guess among them. */
export function answeredValues({ lesson, step, answer }: ActiveStep): Values {
  const { parameters } = lesson.simulationOf(step);
  return withValues(
    parameters,
    openingValues(lesson, step),
    fromSaved(parameters, { ...answer?.about, ...answer?.guess }),
  );
}

/** The values of the step's question, with any guess where it starts. Without a question, the step's usual values. */
export function askedValues(
  active: ActiveStep,
  entered: ScopedNumbers,
): Values {
  const { lesson, step, answer = {} } = active;
  const usual = openingValues(lesson, step);
  if (!step.question) return usual;
  const simulation = lesson.simulationOf(step);
  const { parameters } = simulation;
  // An answer that a link revealed is empty, and is about no numbers of its own.
  const values = Object.values(answer).some((part) => part !== undefined)
    ? answeredValues(active)
    : valuesFrom({ lesson, step }, entered);
  const start = numbersOf(parameters, usual, step.question.guess ?? []);
  return atStartingPlace(
    simulation,
    step,
    withValues(parameters, values, start),
  );
}

/** The question's numbers in which `values` differ from `others`: the step's usual ones unless given. */
export function changedGivens(
  lesson: PlayableLesson,
  step: StepOutline,
  values: Values,
  others?: Values,
): Record<string, number> {
  const { parameters } = lesson.simulationOf(step);
  return filterEntries(changedNumbers(lesson, step, values, others), (name) =>
    isGiven(parameters, step, name),
  );
}

/** The numbers that the figure has in place of the question's, since its answer. */
export function whatIfNumbers(state: AskedStep): Record<string, number> {
  const { lesson, step, answer, asked, settled } = state;
  if (step.question && !answer) return {};
  const { parameters } = lesson.simulationOf(step);
  const shown = valuesAtAnswer(parameters, step, asked);
  return changedGivens(lesson, step, settled, shown);
}

export function isWhatIf(state: AskedStep): boolean {
  return Object.keys(whatIfNumbers(state)).length > 0;
}
