import type { StepOutline } from '../../formats/lesson.ts';
import type { Values } from '../../formats/parameter.ts';
import { filterEntries } from '../../formats/records.ts';
import { withOutcomeHidden } from '../../player/outcome.ts';
import type { Playable } from '../../player/playableLesson.ts';
import { withoutPlaced } from '../../store/placing.ts';
import {
  changesAtAnswer,
  openingValues,
  shownFigures,
} from '../../store/stepValues.ts';
import { hasLaterQuestion } from './laterQuestions.ts';
import type { Item } from './plan.ts';

export const showsLessonWords = ({ question, figureOnly }: Item): boolean =>
  !question && !figureOnly;

/** The instructor's numbers become the step's own, so that Reset returns to them. */
export function withNumbers(
  playable: Playable,
  step: StepOutline,
  numbers: Values,
): StepOutline {
  const { solution, also } = step;
  // A solution is known to work only with the rest of the lesson's numbers.
  const usual = filterEntries(
    openingValues(playable, step),
    (name) => name in numbers,
  );
  return {
    ...step,
    also: { ...also, ...numbers },
    solution: solution && { ...usual, ...solution },
  };
}

/** For numbers with which the step's question cannot be asked. */
export function withNumbersAfterwards(
  step: StepOutline,
  numbers: Values,
): StepOutline {
  return { ...step, question: { ...step.question, afterwards: numbers } };
}

/** Every student is asked a plan's question with the same numbers. */
export function withNumbersLocked(step: StepOutline): StepOutline {
  const { question } = step;
  return question ? { ...step, question: { ...question, locked: true } } : step;
}

/** A step's figure, for an item that leaves out the lesson's words. */
export function figureInPlan(
  playable: Playable,
  step: StepOutline,
  item: Item,
  numbers: Values,
): StepOutline {
  const simulation = playable.simulationOf(step);
  const opening = openingValues(playable, step);
  const then = changesAtAnswer(simulation.parameters, step, opening);
  const bare = { ...step, solution: undefined };
  const answered = {
    ...bare,
    also: withoutPlaced(step, { ...step.also, ...then, ...numbers }),
    figures: shownFigures(step, true),
    question: undefined,
  };
  if (!item.question || item.question.showsOutcome) return answered;
  // The instructor's question is about the whole figure, where the step's own came later or only draws a part of it.
  const asked =
    step.question?.place || hasLaterQuestion(item)
      ? answered
      : { ...bare, also: { ...step.also, ...numbers } };
  // The instructor's words cannot follow other numbers, on a slide or on paper either.
  return withNumbersLocked(withOutcomeHidden(asked, simulation));
}
