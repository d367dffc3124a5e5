import { createStore } from 'zustand/vanilla';
import { parseNumber } from '../../formats/parseNumber.ts';

/** Hands for each option's id: at first, and then after discussion. */
export type Rounds = readonly Readonly<Record<string, number>>[];

/** By step, for as long as the page is open. Never saved: the next class is another. */
export const handsStore = createStore<ReadonlyMap<object, Rounds>>(
  () => new Map(),
);

export function setRounds(step: object, rounds: Rounds): void {
  handsStore.setState((all) => new Map(all).set(step, rounds), true);
}

const MOST_HANDS = 9999;

export function readHands(text: string): number {
  const count = text.trim() === '' ? 0 : parseNumber(text);
  if (Number.isInteger(count) && count >= 0 && count <= MOST_HANDS)
    return count;
  throw new RangeError(`Use a whole number of hands, from 0 to ${MOST_HANDS}.`);
}

/** An option's share of a round, in per cent. */
export function shareOf(round: Rounds[number], id: string): number {
  const total = Object.values(round).reduce((sum, count) => sum + count, 0);
  return total === 0 ? 0 : (100 * (round[id] ?? 0)) / total;
}
