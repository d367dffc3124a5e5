const PREFIXES = {
  kilo: 'k',
  centi: 'c',
  milli: 'm',
  micro: 'µ',
  nano: 'n',
  mega: 'M',
};

/** Each symbol, and the other ways that books print it. */
const WORDS = Object.entries({
  g: /gram(me)?s?|gms?/,
  m: /met(re|er)s?/,
  s: /sec(ond)?s?/,
  h: /hours?|hrs?/,
  min: /minutes?|mins/,
  t: /tonnes?/,
  u: /amu/,
  lb: /pounds?|lbs|lbf/,
  oz: /ounces?/,
  ft: /foot|feet/,
  in: /inch(es)?/,
  mi: /miles?/,
  knots: /knot/,
  N: /newtons?/,
  J: /joules?/,
  eV: /electronvolts?/,
  deg: /degrees?|º/,
  rad: /radians?/,
  'km/h': /kph|kmh|kmph/,
}).map(([symbol, { source }]) => ({
  symbol,
  pattern: new RegExp(
    `^(${Object.keys(PREFIXES).join('|')}|[km](?=sec))?(?:${source})$`,
  ),
}));

function symbolFor(word: string): string {
  for (const { symbol, pattern } of WORDS) {
    const [found, prefix = ''] = pattern.exec(word.toLowerCase()) ?? [];
    if (found)
      return (PREFIXES[prefix as keyof typeof PREFIXES] ?? prefix) + symbol;
  }
  return word;
}

/** The joule and the newton, written out in other units. */
const WRITTEN_OUT: readonly [RegExp, string][] = [
  [/^(k?)Nm$/i, '$1J'],
  [/^kgm2\/s2$/i, 'J'],
  [/^kgm\/s2$/i, 'N'],
];

/** One spelling for all of `kg·m/s`, `kg-m/s`, `kg m s⁻¹` and `kilogram metres per second`. */
function canonical(unit: string): string {
  const symbols = unit
    .replace(/\p{L}+/gu, symbolFor)
    .replace(/\bper\b/gi, '/')
    .replace(/\bsquared\b/gi, '2')
    .normalize('NFKC')
    .replace(/[\s·⋅∙•×.*^]|[\p{Pd}−](?=\s*\p{L})/gu, '')
    .replace('(m/s)2', 'm2/s2')
    .replace(/[()]/g, '')
    .replace(/([sh])[\p{Pd}−](\d)$/iu, '/$1$2')
    .replace(/\/s\/s$/, '/s2')
    .replace(/1$/, '')
    .replace(/^u(?=[gs]$)/, 'μ')
    .replace(/^mi\/h$/, 'mph');
  return WRITTEN_OUT.reduce(
    (text, [pattern, name]) => text.replace(pattern, name),
    symbols,
  );
}

/** Which of these units was typed. Capitals matter only where they tell two units apart. */
export function spelledAs(
  typed: string,
  units: readonly string[],
): string | undefined {
  const wanted = canonical(typed);
  return (
    units.find((unit) => canonical(unit) === wanted) ??
    units.find((unit) => canonical(unit).toLowerCase() === wanted.toLowerCase())
  );
}
