import { AmbiguousNumber } from './parseNumber.ts';

// East and right are +x. North and up are +y. Angles are anticlockwise from +x.

const WAYS: readonly [RegExp, number][] = [
  [/^(e|east|right|forward|horizontal(ly)?|(\+|positive)?x(axis)?)$/, 0],
  [/^(n|north|up|(\+|positive)?y(axis)?)$/, 90],
  [/^(w|west|left|back|([-−]|negative)x(axis)?)$/, 180],
  [/^(s|south|down|([-−]|negative)y(axis)?)$/, -90],
  [/^(ne|northeast)$/, 45],
  [/^(nw|northwest)$/, 135],
  [/^(sw|southwest)$/, -135],
  [/^(se|southeast)$/, -45],
];

function wayNamed(words = ''): number | undefined {
  const name = words
    .toLowerCase()
    .replace(
      /\b(due|to|towards?|the|straight|directly|vertically|in|along|direction)\b|(?<=\w)-(?=\w)|(wards?|bound)\b(?<!forwards?)|\s/g,
      '',
    )
    .replace(/wards$/, 'ward');
  return WAYS.find(([pattern]) => pattern.test(name))?.[1];
}

/** `30° north of east`, and `35° below the horizontal`. */
const FROM_A_WAY =
  /^(.*[\d°º]|.*\d\s*(?:deg\w*|rad\w*))\s*(?:(\w+)\s+of|(above|below))\s+(.+)$/i;

/** A surveyor's `N 30° E`. */
const BEARING = /^([nsew])\s*(\d.*?)\s*([nsew])$/i;

/** The words before a direction, as in `going east` and `at an angle of 30°`. */
const LEAD_IN =
  /^(?:(?:going|heading|headed|moving|travell?ing|directed)\s+)?(?:at an angle of\s+)?/i;

/** Reads an angle, or a direction in words. `angleIn` reads a number of degrees. */
export function degreesIn(
  text: string,
  angleIn: (text: string) => number,
): number {
  const typed = text.replace(LEAD_IN, '').replace(/^(at|@)\s*/i, '');
  const way = wayNamed(typed);
  if (way !== undefined) return way;

  const [, start, bearing, end] = BEARING.exec(typed) ?? [];
  const [, angle = bearing, side = end, level, base = start] =
    FROM_A_WAY.exec(typed) ?? [];
  if (angle === undefined) return angleIn(typed);
  const from = wayNamed(base);
  const towards = level ? (/above/i.test(level) ? 90 : -90) : wayNamed(side);
  const turn = ((towards ?? NaN) - (from ?? NaN) + 360) % 360;
  if (turn !== 90 && turn !== 270)
    throw new SyntaxError(
      `“${typed}” is not a direction. Type one such as 30° north of east.`,
    );
  return from! + (turn === 90 ? 1 : -1) * angleIn(angle);
}

/** Parts `60 km/h east` or `5 m/s at 30°` into its size and its direction. */
export function splitDirection(text: string): [string, string?] {
  for (const { index, 0: gap } of text.matchAll(/,?\s+|(?=@)/g)) {
    const [size, rest] = [
      text.slice(0, index),
      text
        .slice(index + gap.length)
        .replace(/^[[(](.*)[\])]$/, '$1')
        .replace(LEAD_IN, ''),
    ];
    // A lone N or s could be a newton or a second.
    const isUnit =
      /^[ns]$/.test(rest) ||
      (/^[NS]$/.test(rest) && !/\d\s*[a-df-z]/i.test(size));
    const isDirection =
      /^(at\s|@|[\d.,]+\s*(°|º|deg))/i.test(rest) ||
      BEARING.test(rest) ||
      (wayNamed(rest) !== undefined && !isUnit && !size.endsWith('/'));
    if (isDirection && /\d|[uv]$/.test(size)) return [size, rest];
  }
  return [text];
}

/** Whether a direction has words, and is not only an angle. */
export function isInWords(direction: string): boolean {
  return (
    wayNamed(direction) !== undefined ||
    isCompass(direction) ||
    FROM_A_WAY.test(direction)
  );
}

export function isCompass(direction: string): boolean {
  return (
    /north|south|east|west|\b([ns][ew]?|[ew])\b/i.test(direction) ||
    BEARING.test(direction)
  );
}

/** How many quarter turns from +x a direction is, from 0 up to 4. */
export const quarterTurns = (degrees: number): number =>
  (((degrees / 90) % 4) + 4) % 4;

/** `west`, or `30° north of east`. `write` writes a number of degrees. */
export function byCompass(
  degrees: number,
  write: (degrees: number) => string,
): string {
  const turns = quarterTurns(degrees);
  const nearest = Math.round(turns);
  if (Math.abs(turns - nearest) < 1e-12)
    return ['east', 'north', 'west', 'south'][nearest % 4]!;
  const angle = write(90 * Math.abs(turns - 2 * Math.round(turns / 2)));
  return [
    `${angle}° north of east`,
    `${angle}° north of west`,
    `${angle}° south of west`,
    `${angle}° south of east`,
  ][Math.floor(turns)]!;
}

/** The opposite of a direction, in words of the same kind. */
export function oppositeOf(direction: string, degrees: number): string {
  return directionInWords(degrees + 180, isCompass(direction));
}

/** A direction as it could be typed after a speed. */
export function directionInWords(degrees: number, compass: boolean): string {
  const write = (angle: number): string =>
    String(Number(angle.toPrecision(10)));
  if (compass) return byCompass(degrees, write);
  const turns = quarterTurns(degrees);
  return ['right', 'up', 'left', 'down'][turns] ?? `at ${write(90 * turns)}°`;
}

/** A typed value without its sign and its direction. */
export function sizeIn(typed: string): string {
  return splitDirection(typed)[0].replace(/^(\(?)[\p{Pd}−+]\s*/u, '$1');
}

/** In `−2 m/s west`, the sign may repeat the word, or reverse it. */
export function signAndWord(
  typed: string,
  direction: string,
  degrees: number,
): AmbiguousNumber {
  const size = sizeIn(typed);
  const readings = [direction, oppositeOf(direction, degrees)].map(
    (way) => `${size} ${way}`,
  );
  return new AmbiguousNumber(
    `A minus sign with “${direction}” could mean ${readings[0]} or ${readings[1]}: type the one you mean.`,
    typed,
    readings,
  );
}
