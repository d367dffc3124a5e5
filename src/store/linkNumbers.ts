import { draggedIn } from '../formats/lesson.ts';
import type { Values } from '../formats/parameter.ts';
import { filterEntries } from '../formats/records.ts';
import {
  answeredScope,
  fromSaved,
  onlyThese,
  valuesFrom,
} from './enteredNumbers.ts';
import type { ScopedNumbers } from './lessonRecord.ts';
import { withoutPlaced } from './placing.ts';
import { changedGivens, isWhatIf, type AskedStep } from './questionNumbers.ts';
import type { ActiveStep } from './simulationRules.ts';
import { changedNumbers } from './stepValues.ts';

/** What a link must carry to show the figure as it is, with or without the question's answer. */
export function figureNumbers(state: AskedStep): Record<string, number> {
  const { lesson, step, settled } = state;
  return withoutPlaced(step, {
    ...changedNumbers(lesson, step, settled),
    ...changedNumbers(lesson, step, settled, valuesFrom(state)),
  });
}

/** What a link to the step carries: the question's numbers, unless the figure has been given others since. */
export function linkNumbers(state: AskedStep): Record<string, number> {
  const { lesson, step, answer, asked, settled } = state;
  if (!answer)
    return withoutPlaced(step, changedNumbers(lesson, step, settled));
  if (isWhatIf(state)) return figureNumbers(state);
  const { parameters } = lesson.simulationOf(step);
  const views = filterEntries(
    changedNumbers(lesson, step, settled),
    (name) =>
      parameters[name]?.view === true && !draggedIn(step).includes(name),
  );
  return { ...views, ...changedGivens(lesson, step, asked) };
}

/** The numbers of a link that are waiting for the question's answer. */
export function waitingNumbers(
  { lesson, step, answer }: ActiveStep,
  link: ScopedNumbers,
): Record<string, number> {
  const { parameters } = lesson.simulationOf(step);
  return answer ? {} : fromSaved(parameters, link[answeredScope(step)]);
}

/**
 * A link's numbers by scope. A question is asked with them or, if they are to
 * `wait`, shows them after its answer. One that has been answered shows them at once.
 */
export function scopedLink(
  active: ActiveStep,
  numbers: Values,
  wait = false,
): ScopedNumbers {
  const { lesson, step, answer } = active;
  const afterAnswer = onlyThese({ lesson, step, answer: {} }, numbers);
  if (wait) return afterAnswer;
  const beforeAnswer = onlyThese({ lesson, step }, numbers);
  if (!answer) return beforeAnswer;
  const scope = answeredScope(step);
  return { ...beforeAnswer, [scope]: afterAnswer[scope] ?? {} };
}
