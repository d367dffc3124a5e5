import { oppositeOf, sizeIn } from '../../../formats/direction.ts';
import { tidied } from '../../../formats/parseNumber.ts';
import type { Reading } from './readField.ts';

type Typed = Reading & { text: string };

/** The size of a typed value, with its figures, unit and uncertainty, and without its sign or direction. */
export function sizeText({ text, amounts, value }: Typed): string {
  if (amounts.length > 1) return String(Math.abs(value));
  return sizeIn(tidied(text));
}

export const withMinus = (size: string): string => size.replace(/^\(?/, '$&-');

/** The same value in the opposite direction. */
export function reversedText(typed: Typed): string {
  const { way, degrees, value } = typed;
  const size = sizeText(typed);
  if (way && value > 0) return `${size} ${oppositeOf(way, degrees!)}`;
  if (way) return `${size} ${way}`;
  return value < 0 ? size : withMinus(size);
}
