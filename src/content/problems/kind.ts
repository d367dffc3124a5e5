import { areDistinct, type Exercise } from '../../formats/exercise.ts';
import { hashOf } from '../../formats/hash.ts';
import { seededRandom } from '../../physics/world/random.ts';

// A worksheet's link must give the same sheets for ever. So a kind's draws, its
// slips and its words never change: a better version is a new kind.

export interface Dice {
  pick: <T>(options: readonly T[]) => T;
  /** From `low` to `high`, both included. */
  whole: (low: number, high: number) => number;
}

export interface Kind {
  id: string;
  title: string;
  /** Its own lesson, and then any others that it serves. */
  lessons: readonly [number, ...number[]];
  /** Gives nothing if the numbers drawn do not make a good problem. */
  draft: (dice: Dice) => Exercise | undefined;
}

/** One seed out of several names and numbers. */
export function mixed(...parts: (string | number)[]): number {
  return hashOf(parts.join('/'));
}

function isOnGrid({ drag, right }: Exercise): boolean {
  if (!drag) return true;
  return right.every(
    (value) =>
      Math.abs(value) < drag.reach &&
      Math.abs(value / drag.step - Math.round(value / drag.step)) < 1e-9,
  );
}

/** Every slip must be told from the right answer, and from every other slip. */
function canBeDiagnosed({ right, slips }: Exercise): boolean {
  const answers = [right, ...slips.map(({ values }) => values)];
  return answers.every((one, index) =>
    answers.slice(0, index).every((other) => areDistinct(one, other)),
  );
}

export function exerciseOf(kind: Kind, seed: number): Exercise {
  const random = seededRandom(mixed(kind.id, seed));
  const whole = (low: number, high: number): number =>
    low + Math.floor(random() * (high - low + 1));
  const dice: Dice = {
    whole,
    pick: (options) => options[whole(0, options.length - 1)]!,
  };
  for (;;) {
    const exercise = kind.draft(dice);
    if (exercise && isOnGrid(exercise) && canBeDiagnosed(exercise))
      return exercise;
  }
}
