import { layOutSymbol } from '../math/layOutSymbol.ts';
import type { LabelMark } from './marks.ts';
import { FACES } from './Text.tsx';
import type { Size } from './view.ts';

// The width of text is estimated, a little generously. Measuring it would force
// a layout in every frame of a drag, and a server cannot measure at all.

export const SYMBOL_SIZE = 18;
const SYMBOL_GAP = 5;
const LINE_HEIGHT = 1.2;

export type LabelWords = Pick<LabelMark, 'tex' | 'text' | 'note' | 'face'>;

interface LabelSize extends Size {
  /** The first line, which holds the symbol and the text. */
  line: Size;
  /** With the gap that follows it. */
  symbolWidth: number;
}

const USUAL_EMS = 0.61;

const CHARACTER_EMS = new Map(
  Object.entries({
    'ABCDEFGHJKLNOPQRSTUVXYZ−×=+': 0.75,
    'mwMW%∞': 0.95,
    '()/tfr°⁰¹²³⁴⁵⁶⁷⁸⁹⁻': 0.42,
    ' \u00a0\u2009\u202f.,:·’iljI': 0.29,
  }).flatMap(([characters, ems]) =>
    [...characters].map((character) => [character, ems]),
  ),
);

function textEms(text: string): number {
  let ems = 0;
  for (const character of text)
    ems += CHARACTER_EMS.get(character) ?? USUAL_EMS;
  return ems;
}

export function labelSize({
  tex,
  text = '',
  note,
  face = 'plain',
}: LabelWords): LabelSize {
  const { fontSize } = FACES[face];
  const noteSize = FACES.tick.fontSize;
  const textWidth = textEms(text) * fontSize * (face === 'number' ? 0.9 : 1);
  const symbolWidth = tex
    ? (layOutSymbol(tex).width * SYMBOL_SIZE) / 1000 + (text ? SYMBOL_GAP : 0)
    : 0;
  const line = {
    width: symbolWidth + textWidth,
    height: (tex ? SYMBOL_SIZE : fontSize) * LINE_HEIGHT,
  };
  return {
    line,
    symbolWidth,
    width: Math.max(line.width, textEms(note ?? '') * noteSize),
    height: line.height + (note ? noteSize * LINE_HEIGHT : 0),
  };
}
