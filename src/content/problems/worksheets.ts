import { range } from 'd3-array';
import type { Exercise } from '../../formats/exercise.ts';
import { exerciseOf, mixed, type Kind } from './kind.ts';

export interface Order {
  kinds: readonly Kind[];
  /** Problems on each sheet. The kinds take turns. */
  count: number;
  versions: number;
  seed: number;
}

/** Some kinds have only a few hundred problems, so a repeat cannot always be helped. */
const MOST_TRIES = 30;

/** A list of problems for each version. More versions leave the earlier ones as they are. */
export function worksheets({
  kinds,
  count,
  versions,
  seed,
}: Order): Exercise[][] {
  const used = new Set<string>();
  return range(versions).map((version) =>
    range(count).map((place) => {
      const kind = kinds[place % kinds.length]!;
      for (let attempt = 0; ; attempt++) {
        const exercise = exerciseOf(kind, mixed(seed, version, place, attempt));
        const numbers = `${kind.id} ${exercise.right.map((value) => value.toFixed(3)).join()}`;
        if (used.has(numbers) && attempt < MOST_TRIES) continue;
        used.add(numbers);
        return exercise;
      }
    }),
  );
}
