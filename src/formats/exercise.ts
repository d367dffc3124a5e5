import type { Pair } from '../physics/normalRule.ts';
import type { PlaneEvent } from '../physics/planeEvent.ts';
import type { Problem, Velocities } from '../physics/solve/problem.ts';
import { judgeTexts, type Verdict } from './typedAnswer.ts';
import { parseMeasure } from './units.ts';

/** One number that is asked for, or one choice. */
export interface Part {
  name: string;
  unit: keyof typeof MEASURE_OF;
  /** The value of a choice is the place of an option in this list. */
  options?: readonly string[];
}

/** What one usual mistake would give, and what to say to it. */
export interface Slip {
  id: string;
  /** What the mistake is, in a few plain words, for an instructor's results. */
  name: string;
  reply: string;
  values: readonly number[];
}

export type ThingName =
  | 'ball'
  | 'bat'
  | 'block'
  | 'bullet'
  | 'cannon'
  | 'cart'
  | 'glider'
  | 'lorry'
  | 'paddle'
  | 'person'
  | 'piston'
  | 'puck'
  | 'spanner'
  | 'stone';

/** What every practice problem has. Its words may hold symbols between dollar signs. */
export interface Task {
  text: string;
  parts: readonly Part[];
  right: readonly number[];
  slips: readonly Slip[];
  hints: readonly string[];
  /** What A, B and C are drawn as in a sketch. They are balls unless given. */
  things?: readonly ThingName[];
}

/** A problem about two balls, with all known of them before they collide. */
export interface CollisionExercise extends Task {
  problem: Problem;
  /** The outgoing velocities that the text gives. */
  told?: Partial<Velocities>;
  /** It asks only about the moment before the hit. */
  beforeOnly?: boolean;
  /** The two parts can be dragged, in steps of this size. */
  drag?: { as: 'arrow' | 'point'; step: number; reach: number };
  /** Solve's names for what its working finds; the velocities after, on a line, unless given. */
  finds?: readonly string[];
}

/** The keys of a link to Solve, with their values. */
export type SolveKeys = Readonly<Record<string, string | number>>;

/** As much of a problem as Solve takes at once. */
export interface Stage {
  keys: SolveKeys;
  /** Solve's names for what its working finds. */
  finds: readonly string[];
  /** Where there is more than one stage. */
  title?: string;
  /** The bodies that Solve calls A and B, if they have other letters here. */
  bodies?: 'BC';
}

/** Objects in a row, some of which make up a system. The ground comes after them in number. */
export interface SystemDiagram {
  objects: readonly string[];
  things: readonly ThingName[];
  ground?: string;
  inside: readonly number[];
  forces: readonly { from: number; to: number; external: boolean }[];
}

/** The first two are drawn from the first stage. */
export type PosedDrawing =
  | { as: 'before-and-after' | 'force' }
  | { as: 'before'; keys: SolveKeys }
  | { as: 'pendulum'; mass: Pair; speed: number }
  | { as: 'overhead'; event: PlaneEvent }
  | ({ as: 'system' } & SystemDiagram);

/** Any other problem. It is posed to Solve by the keys of a link. */
export interface PosedExercise extends Task {
  stages: readonly Stage[];
  figure: PosedDrawing;
  /** Lines of the working that follow Solve's, each with the `slug/step` that teaches it. */
  reasons?: readonly { words: string; lesson: string }[];
}

export type Exercise = CollisionExercise | PosedExercise;

const MEASURE_OF = {
  'm/s': 'speed',
  'kg·m/s': 'momentum',
  'N·s': 'momentum',
  J: 'energy',
  N: 'force',
  '°': 'angle',
  '': 'plain',
} as const;

export function readPart({ unit, options }: Part, text: string): number {
  if (options && text === '') throw new RangeError('Choose an answer first.');
  return parseMeasure(text, MEASURE_OF[unit]);
}

export const isChoice = ({ parts }: Pick<Task, 'parts'>): boolean =>
  parts.some(({ options }) => options);

/** Whether two answers could never be taken for each other. Released problems depend on these limits. */
export function areDistinct(
  one: readonly number[],
  other: readonly number[],
): boolean {
  return one.some((value, part) => {
    const twin = other[part] ?? 0;
    return (
      Math.abs(value - twin) >
      Math.max(0.15, 0.1 * Math.max(Math.abs(value), Math.abs(twin)))
    );
  });
}

export function judge(
  { right, slips, parts }: Task,
  texts: readonly string[],
): Verdict<Slip> {
  const measures = parts.map(({ unit, options }) =>
    options ? 'count' : MEASURE_OF[unit],
  );
  return judgeTexts({ measures, right, slips }, texts);
}
