import type { StepOutline } from '../formats/lesson.ts';
import type { Values } from '../formats/parameter.ts';
import type { LessonState } from './lessonState.ts';
import { answeredValues, isWhatIf, type AskedStep } from './questionNumbers.ts';
import type { ActiveStep } from './simulationRules.ts';
import { changedNumbers } from './stepValues.ts';

export const MOMENTS = { start: -1, contact: 0, end: 1 };

type Question = Pick<LessonState, 'step' | 'answer'>;
type Playback = Pick<LessonState, 'step' | 'answer' | 'simulation' | 'settled'>;

/** Whether the step is still waiting for a prediction. */
export function isAsking({ step, answer }: Question): boolean {
  return step.question !== undefined && answer === undefined;
}

/** Whether a question keeps the playback and the sliders from giving its answer away. */
function hidesOutcome(state: Question): boolean {
  return isAsking(state) && !state.step.question?.running;
}

/** A slider would try out the very change that a prediction asks about. */
export function offersSliders(state: Question): boolean {
  const { question, set } = state.step;
  const isOwnCalculation =
    question?.answer !== undefined && !set && !question.locked;
  return !isAsking(state) || isOwnCalculation;
}

/** The values that the student's guess was about, with the guess among them. */
export function guessedValues(state: ActiveStep): Values | undefined {
  return state.answer?.guess && answeredValues(state);
}

/** Whether the figure has these values, however it is viewed. */
export function isShowing(state: AskedStep, values: Values): boolean {
  const { lesson, step, settled } = state;
  const { parameters } = lesson.simulationOf(step);
  return Object.keys(changedNumbers(lesson, step, settled, values)).every(
    (name) => parameters[name]?.view,
  );
}

/** Whether a guess is being made, or has been made about the present numbers. */
export function hasGuess(state: AskedStep): boolean {
  const guessed = guessedValues(state);
  if (!guessed) return isAsking(state);
  // What was put in place has snapped since, and no longer has the values of the guess.
  return state.step.question?.place
    ? !isWhatIf(state)
    : isShowing(state, guessed);
}

/** The step's clock, if it plays. */
export function clockOf<Clock>(state: {
  step: StepOutline;
  simulation: { clocks: Record<string, Clock> };
}): Clock | undefined {
  const { play } = state.step;
  return play === undefined ? undefined : state.simulation.clocks[play];
}

export function contactTime(state: Playback): number {
  return (
    clockOf(state)?.contactTime(state.settled, state.step) ?? MOMENTS.contact
  );
}

/** Playback stops at contact for as long as the outcome is to be hidden. */
export function lastTime(state: Playback): number {
  return clockOf(state)?.stopsAtContact || hidesOutcome(state)
    ? contactTime(state)
    : MOMENTS.end;
}

/** Whether a question keeps the simulation from moving at all. */
export function isHeld(state: Playback): boolean {
  return lastTime(state) === MOMENTS.start;
}

/** Whether the step's playback goes on to show an outcome. */
export function playsThrough(
  state: Pick<LessonState, 'step' | 'simulation'>,
): boolean {
  const clock = clockOf(state);
  return clock !== undefined && !clock.stopsAtContact;
}

/** The moment that a step shows when it is first reached. */
export function openingTime(state: Playback): number {
  const { question } = state.step;
  const isUsedToAnswer = question?.running && question.answer;
  if (state.answer && playsThrough(state) && !isUsedToAnswer)
    return MOMENTS.end;
  const { at = 'start' } = state.step;
  return at === 'contact' ? contactTime(state) : MOMENTS[at];
}
