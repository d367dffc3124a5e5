import type { FigureLayers, StepOutline } from '../formats/lesson.ts';
import { mapValues } from '../formats/records.ts';
import { shownFigures } from '../store/stepValues.ts';
import type { Simulation } from './simulation.ts';

// One rule hides an outcome: the step has an open question. Its figures then
// draw only the layers that the step lists, which are the question's given
// data, and nothing else that depends on the outcome. A plan's own question and
// a saved figure use the rule by giving their step such a question.

/** The step with a question that gives nothing but the setup. Every other layer waits for the answer. */
export function withOutcomeHidden(
  step: StepOutline,
  { figures }: Simulation,
): StepOutline {
  function layers(ofSetup: boolean): FigureLayers {
    return mapValues(step.figures, (listed, name) => {
      const { setup = [] } = figures[name] ?? {};
      const names = typeof setup === 'function' ? setup(step) : setup;
      return listed.filter((layer) => names.includes(layer) === ofSetup);
    });
  }
  const reveal = shownFigures({ ...step, figures: layers(false) }, true);
  return { ...step, figures: layers(true), question: { reveal } };
}

/** The step of a figure that is saved without its answer. */
export function withAnswerHidden(
  step: StepOutline,
  simulation: Simulation,
): StepOutline {
  const { question } = step;
  // Where answering changes the numbers, the layers that were given come to show the answer.
  return question && !question.then && !question.guess
    ? { ...step, question: { reveal: question.reveal } }
    : withOutcomeHidden(step, simulation);
}
