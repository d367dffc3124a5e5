import type { StepOutline } from '../formats/lesson.ts';
import { withValues } from '../formats/parameter.ts';
import { type LinkReading, readLinkNumbers } from '../formats/parameterLink.ts';
import { filterEntries } from '../formats/records.ts';
import { withoutPlaced } from './placing.ts';
import type { PlayableLesson } from './simulationRules.ts';
import { offeredParameters, openingValues } from './stepValues.ts';

/** Reads the numbers of a link to a step. If one is refused, none is used. */
export function readStepLink(
  lesson: PlayableLesson,
  step: StepOutline,
  query: URLSearchParams,
): LinkReading {
  const { parameters, problemWith, formerLink } = lesson.simulationOf(step);
  const formerNames = formerLink?.names(step) ?? [];
  const reading = readLinkNumbers(query, {
    ...withoutPlaced(step, offeredParameters(lesson, step)),
    ...filterEntries(parameters, (name) => formerNames.includes(name)),
  });
  if (reading.problem) return reading;
  const usual = openingValues(lesson, step);
  const isFormer =
    formerLink && formerNames.some((name) => name in reading.numbers);
  const numbers = isFormer
    ? formerLink.convert(reading.numbers, usual)
    : reading.numbers;
  const problem = problemWith(withValues(parameters, usual, numbers));
  return problem ? { numbers: {}, problem } : { numbers };
}
