import type { ReactNode } from 'react';
import type { StepOutline } from '../../formats/lesson.ts';
import {
  formatParameter,
  isAllowed,
  parameterNamed,
  type Values,
} from '../../formats/parameter.ts';
import { hasNumbers } from '../../store/enteredNumbers.ts';
import { rightPlace } from '../../store/placing.ts';
import { changedGivens } from '../../store/questionNumbers.ts';
import { changesAtAnswer, valuesAtAnswer } from '../../store/stepValues.ts';
import type { Playable } from '../playableLesson.ts';
import { factsOf, type Claim } from '../quantities.ts';
import type { Simulation } from '../simulation.ts';
import { elementsIn } from './elementsIn.ts';
import { Option, type OptionProps } from './Option.tsx';

interface NeedsProps {
  when: Claim;
  /** The same, as a sentence for someone whose numbers do not meet it. */
  reason: string;
}

/** Something that a question's words take for granted. */
export const Needs: (props: NeedsProps) => ReactNode = () => null;

/** How a question takes a set of numbers. */
export interface Fit {
  /** Why it cannot be asked with them, as a sentence. */
  refusal?: string;
  /** The id of the option that is right for them. */
  right?: string;
}

export function optionsIn(words: ReactNode): OptionProps[] {
  return elementsIn(words, Option).map(({ props }) => props as OptionProps);
}

function impossibleChange(
  { parameters, problemWith }: Simulation,
  step: StepOutline,
  asked: Values,
): string | undefined {
  for (const [name, value] of Object.entries(
    changesAtAnswer(parameters, step, asked),
  )) {
    const parameter = parameterNamed(parameters, name);
    if (!isAllowed(parameter, value))
      return `It would change “${parameter.label}” to ${formatParameter(parameter, value)}, which is out of range.`;
  }
  return problemWith(valuesAtAnswer(parameters, step, asked));
}

function impossiblePlace(
  simulation: Simulation,
  step: StepOutline,
  asked: Values,
): string | undefined {
  const place = Object.entries(rightPlace(simulation, step, asked));
  if (place.some(([, value]) => Number.isNaN(value)))
    return 'It would have no answer.';
  const isInRange = place.every(([name, value]) =>
    isAllowed(parameterNamed(simulation.parameters, name), value),
  );
  return isInRange ? undefined : 'Its answer would be out of range.';
}

/** `words` are what stands inside the step's question. */
export function fitOf(
  lesson: Pick<Playable, 'numbers' | 'simulationOf'>,
  step: StepOutline,
  words: ReactNode,
  asked: Values,
): Fit {
  const options = optionsIn(words);
  const marked = options.find(({ right }) => right);
  // The lesson's tests have checked this case, and a gas takes seconds to run.
  if (marked && !hasNumbers(changedGivens(lesson, step, asked)))
    return { right: marked.id };

  const simulation = lesson.simulationOf(step);
  const impossible = impossibleChange(simulation, step, asked);
  if (impossible) return { refusal: impossible };
  const before = factsOf(simulation, asked);
  const after = factsOf(
    simulation,
    valuesAtAnswer(simulation.parameters, step, asked),
  );
  const unmet = elementsIn(words, Needs)
    .map(({ props }) => props as NeedsProps)
    .find(({ when }) => !when(before, after));
  if (unmet) return { refusal: unmet.reason };
  if (step.question?.place)
    return { refusal: impossiblePlace(simulation, step, asked) };
  if (options.length === 0) return {};

  const [right, second] = options.filter(({ holds }) => holds?.(before, after));
  if (!right) return { refusal: 'None of its options would be right.' };
  if (second)
    return { refusal: 'More than one of its options would be right.' };
  if (marked && right !== marked)
    return { refusal: 'Its replies to the options would not be true.' };
  return { right: right.id };
}
