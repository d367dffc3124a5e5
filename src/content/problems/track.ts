import type { Part } from '../../formats/exercise.ts';
import { asGiven } from '../../formats/significantFigures.ts';
import type { Known, Problem } from '../../physics/solve/problem.ts';
import { vec } from '../../physics/vec.ts';
import type { Dice } from './kind.ts';

import { kilograms, MASSES } from './masses.ts';

// The draws and the words that every problem on a line is made from.

/** A comes from the left, and B from the right. */
export function meeting(dice: Dice, known: Known): Problem {
  return {
    mass: { a: dice.pick(MASSES), b: dice.pick(MASSES) },
    before: { a: vec(dice.whole(1, 6), 0), b: vec(-dice.whole(1, 5), 0) },
    known,
    inPlane: false,
  };
}

export const heading = (velocity: number): string =>
  `${velocity < 0 ? 'left' : 'right'} at ${asGiven(Math.abs(velocity))}\u00a0m/s`;

export function setting(dice: Dice, { mass, before }: Problem): string {
  const thing = dice.pick(['Cart', 'Glider', 'Trolley', 'Ball']);
  return `${thing} A, of ${kilograms(mass.a)}, moves ${heading(before.a.x)}. ${thing} B, of ${kilograms(mass.b)}, moves ${heading(before.b.x)}.`;
}

export const RIGHTWARDS = 'Count right as positive.';
export const SIGNS =
  'Write each velocity with its sign first: to the left is negative.';
export const leaving = (letter: string): Part => ({
  name: `${letter}’s velocity after`,
  unit: 'm/s',
});
