// Made on first use: the first of them takes a slow phone a tenth of a second.
let whole: Intl.NumberFormat | undefined;
let plurals: Intl.PluralRules | undefined;

/** A whole number with every digit, in threes if it is long: `3141`, `314 159`. */
export function formatCount(count: number): string {
  whole ??= new Intl.NumberFormat('en', { useGrouping: 'min2' });
  return whole.format(count).replaceAll(',', '\u00a0');
}

/** The wording that suits a count, with the count in place of its `#`. */
export function plural(count: number, one: string, other: string): string {
  plurals ??= new Intl.PluralRules('en');
  const wording = plurals.select(count) === 'one' ? one : other;
  return wording.replace('#', formatCount(count));
}
