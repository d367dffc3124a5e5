import type { StepOutline } from '../formats/lesson.ts';
import type { ParameterTable, Values } from '../formats/parameter.ts';
import type { Scaled } from '../formats/quantity.ts';
import type { Vec } from '../physics/vec.ts';
import type { Answer } from './lessonRecord.ts';

// What the store needs to know of a simulation. Playback time runs from −1 to 1.

export interface ClockRules<V = Values> {
  /** When the first collision happens. Playback waits there while a question is open. */
  contactTime: (values: V, step: StepOutline) => number;
  /** Playback never goes past that. */
  stopsAtContact?: boolean;
}

/** Reads links that carry a number which a step no longer offers. */
export interface FormerLink<V = Values> {
  names: (step: StepOutline) => readonly string[];
  /** The link's numbers as the step now takes them, given its usual values. */
  convert: (
    numbers: Record<string, number>,
    usual: V,
  ) => Record<string, number>;
}

export interface SimulationRules<V = Values> {
  parameters: ParameterTable;
  quantities: Record<
    string,
    { value: (values: V) => number; scaled: (values: V) => Scaled }
  >;
  /** By the name that a step gives as its `play`. */
  clocks: Record<string, ClockRules<V>>;
  /** Adapts the values that are carried into a step. */
  prepare: (values: V, step: StepOutline) => V;
  /** Parameters that a step offers without naming them. */
  alsoOffered: (step: StepOutline) => readonly string[];
  /** Why values that are each in range cannot be used together, as a sentence. */
  problemWith: (values: V) => string | undefined;
  formerLink?: FormerLink<V>;
  /** If the step asks for more points than have been found: a whole set of them. */
  pointsToFind: (
    values: V,
    step: StepOutline,
    finds: readonly Vec[],
  ) => Vec[] | undefined;
}

/** A lesson whose simulations have loaded. */
export interface PlayableLesson<
  Simulation extends SimulationRules = SimulationRules,
> {
  numbers: Values;
  /** Numbers that are entered on this step also go on to the later ones. */
  firstStep?: string;
  simulationOf: (step: StepOutline) => Simulation;
}

/** A step, as it stands before or after its answer. */
export interface ActiveStep {
  lesson: PlayableLesson;
  step: StepOutline;
  answer?: Answer;
}
