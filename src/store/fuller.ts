/** The record with more in it, by the first measure in which the two differ. In a tie, the first record stays. */
export function fuller<Kept>(
  one: Kept,
  other: Kept,
  measure: (record: Kept) => readonly (number | boolean | undefined)[],
): Kept {
  const others = measure(other);
  const lead = measure(one)
    .map((amount, at) => Number(amount ?? 0) - Number(others[at] ?? 0))
    .find(Boolean);
  return (lead ?? 0) < 0 ? other : one;
}
