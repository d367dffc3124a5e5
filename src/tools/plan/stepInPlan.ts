import type { StepOutline } from '../../formats/lesson.ts';
import type { Values } from '../../formats/parameter.ts';
import { filterEntries, mapValues } from '../../formats/records.ts';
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

/** The figure waits for an answer, as it does for one of the lesson's own questions. */
function withOutcomeHidden(playable: Playable, step: StepOutline): StepOutline {
  if (step.question)
    return { ...step, question: { reveal: step.question.reveal } };
  const { figures } = playable.simulationOf(step);
  const layers = (areAnswers: boolean): StepOutline['figures'] =>
    mapValues(step.figures, (names, figure) =>
      names.filter(
        (name) =>
          (figures[figure]?.answers?.includes(name) ?? false) === areAnswers,
      ),
    );
  return {
    ...step,
    figures: layers(false),
    question: { reveal: layers(true) },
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
    return withOutcomeHidden(playable, bare);
  return {
    ...bare,
    also: { ...step.also, ...step.question?.then, ...numbers },
    figures: shownFigures(step, true),
    question: undefined,
  };
}
