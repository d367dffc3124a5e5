export interface NumberStyle {
  /** Significant figures; 3 unless given. Whole digits are never rounded away. */
  figures?: number;
  /** Trailing zeros are dropped down to this many decimals; 1 unless given. */
  decimals?: number;
  /** The usual size of such numbers, beside which a rounding error is 0. */
  scale?: number;
  /** The highest power of ten that is written out in full; 4 unless given. */
  plainUpTo?: number;
}

const ROUNDING = 1e-12;
const SUPERSCRIPT_DIGITS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

export function snapToZero(value: number, scale: number): number {
  return Number.isFinite(scale) && Math.abs(value) <= ROUNDING * scale
    ? 0
    : value;
}

/** The one formatter: `−3.6`, `0.002`, `8.0 × 10⁻⁶`, `∞`. */
export function formatNumber(value: number, style: NumberStyle = {}): string {
  if (Number.isNaN(value)) throw new RangeError('A number to show is NaN.');
  const { figures = 3, decimals = 1, scale = 0, plainUpTo = 4 } = style;
  const size = Math.abs(snapToZero(value, scale));
  if (size === 0) return '0';
  const sign = value < 0 ? '−' : '';
  if (size === Infinity) return `${sign}∞`;

  // A half rounds up, as on paper, even if binary holds 1.445 as 1.44499….
  const nudged = Math.min(size * (1 + ROUNDING / 10), Number.MAX_VALUE);
  const scientific = nudged.toExponential(figures - 1);
  const split = scientific.indexOf('e');
  const exponent = Number(scientific.slice(split + 1));
  if (exponent >= -3 && exponent <= plainUpTo) {
    const places = Math.max(0, figures - 1 - exponent);
    return sign + trimZeros(nudged.toFixed(places), decimals);
  }
  const leading = trimZeros(scientific.slice(0, split), decimals);
  const factor = leading === '1' ? '' : `${leading}\u00a0×\u00a0`;
  return `${sign}${factor}10${superscript(exponent)}`;
}

/** The highest power of ten that a result shows in full, so that results on one screen are written alike. */
export const PLAIN_RESULTS = 6;

/** A number with more decimal places than this is written with a power of ten. */
const MOST_PLACES = 6;

/** The decimal places that give a number of this size so many figures. */
export function placesOf(size: number, figures: number): number {
  const exponent = Number(size.toExponential(figures - 1).split('e')[1]);
  return Math.max(0, figures - 1 - exponent);
}

/** The same, without trailing zeros beyond `decimals`, but with two figures at least. */
export function placesShown(
  size: number,
  figures: number,
  decimals: number,
): number {
  const digits = size.toExponential(figures - 1).replace(/\.|0*e.*/g, '');
  return Math.max(
    placesOf(size, Math.max(2, digits.length)),
    Math.min(decimals, placesOf(size, figures)),
  );
}

/** To so many decimal places, whatever its size: `0.00`, `−3.60`, `8.00 × 10⁻⁶`. */
export function formatFixed(value: number, places: number): string {
  if (!(Math.abs(value) < 10 ** (PLAIN_RESULTS + 1)))
    return formatNumber(value);
  if (places > MOST_PLACES)
    return `${formatFixed(value * 10 ** (places - 2), 2)}\u00a0×\u00a010${superscript(2 - places)}`;
  const digits = (Math.abs(value) * (1 + ROUNDING / 10)).toFixed(places);
  return value < 0 && Number(digits) > 0 ? `−${digits}` : digits;
}

/** With no trailing zeros, as on an axis: `2`, `0.5`. */
export function formatShort(value: number): string {
  return formatNumber(value, { decimals: 0 });
}

function trimZeros(digits: string, decimals: number): string {
  const point = digits.indexOf('.');
  if (point < 0) return digits;
  let end = digits.length;
  while (end > point + 1 + decimals && digits[end - 1] === '0') end--;
  return digits.slice(0, end === point + 1 ? point : end);
}

function superscript(exponent: number): string {
  return String(exponent)
    .replace('-', '⁻')
    .replace(/\d/g, (digit) => SUPERSCRIPT_DIGITS.charAt(Number(digit)));
}

/** A formatted number as TeX. */
export function numberToTex(shown: string): string {
  return shown
    .replace(/[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+/, (raised) => `^{${raised.normalize('NFKD')}}`)
    .replaceAll('−', '-')
    .replace('\u00a0×\u00a0', '{\\times}')
    .replaceAll('\u00a0', '\\,')
    .replace('∞', '\\infty');
}

/** Brackets a number that a neighbouring sign or power would misread. */
export function bracketed(shown: string): string {
  return /^[\d.∞]+$/.test(shown) ? shown : `(${shown})`;
}

/** The nearest multiple of `step`, without binary rounding error. */
export function snap(value: number, step: number): number {
  return Number((Math.round(value / step) * step).toPrecision(12)) + 0;
}
