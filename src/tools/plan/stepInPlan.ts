import type { StepOutline } from '../../formats/lesson.ts';
import type { Values } from '../../formats/parameter.ts';
import { filterEntries } from '../../formats/records.ts';
import { withOutcomeHidden } from '../../player/outcome.ts';
import type { Playable } from '../../player/playableLesson.ts';
import { holdsItsNumbers } from '../../store/enteredNumbers.ts';
import { openingValues, shownFigures } from '../../store/stepValues.ts';
import type { Item } from './plan.ts';

export const showsLessonWords = ({ question, figureOnly }: Item): boolean =>
  !question && !figureOnly;

/** The instructor's numbers become the step's own, so that Reset returns to them. */
function withNumbers(
  playable: Playable,
  step: StepOutline,
  numbers: Values,
): StepOutline {
  const { question, solution, also } = step;
  // The options are true only of the question's numbers, so others wait for the answer.
  if (holdsItsNumbers(step))
    return {
      ...step,
      question: { ...question, then: { ...question?.then, ...numbers } },
    };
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

/** A lesson's step, as this item shows it. */
export function stepInPlan(
  playable: Playable,
  step: StepOutline,
  item: Item,
  numbers: Values,
): StepOutline {
  if (showsLessonWords(item)) return withNumbers(playable, step, numbers);
  const bare = {
    ...step,
    also: { ...step.also, ...numbers },
    solution: undefined,
  };
  if (item.question && !item.question.showsOutcome)
    return withOutcomeHidden(bare, playable.simulationOf(step));
  return {
    ...bare,
    also: { ...step.also, ...step.question?.then, ...numbers },
    figures: shownFigures(step, true),
    question: undefined,
  };
}
