import { sortedJson } from '../formats/records.ts';

/**
 * The record with more in it, by the first measure in which the two differ.
 * Its size and then its text settle a tie, so that the order does not matter.
 */
export function fuller<Kept>(
  one: Kept,
  other: Kept,
  measure: (record: Kept) => readonly (number | boolean | undefined)[],
): Kept {
  const [ours, theirs] = [sortedJson(one), sortedJson(other)];
  const others = [...measure(other), theirs.length];
  const lead = [...measure(one), ours.length]
    .map((amount, at) => Number(amount ?? 0) - Number(others[at] ?? 0))
    .find(Boolean);
  return (lead ? lead > 0 : ours >= theirs) ? one : other;
}
