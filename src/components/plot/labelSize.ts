import type { LabelMark } from './marks.ts';
import type { Size } from './view.ts';

// Sizes are estimated, a little generously, because measuring text would force
// a layout on every frame of a drag. They match Label.module.css.

const FONT_SIZES = { plain: 14, number: 17, strong: 17, tick: 13 };
const NOTE_SIZE = 13;
const SYMBOL_SIZE = 18;
const LINE_HEIGHT = 1.2;

function characterEms(character: string): number {
  if (/[\s.,:·’iljI]/.test(character)) return 0.29;
  if (/[()/tfr°⁰¹²³⁴⁵⁶⁷⁸⁹⁻]/.test(character)) return 0.42;
  if (/[mwMW%∞]/.test(character)) return 0.95;
  if (/[A-Z−×=+]/.test(character)) return 0.75;
  return 0.61;
}

function textEms(text: string): number {
  return [...text].reduce((sum, character) => sum + characterEms(character), 0);
}

function texEms(tex: string): number {
  const roots = tex.split('\\sqrt').length - 1;
  const relations = tex.split('=').length - 1;
  const letters = tex.replace(/\\[a-z]+|\\,|[{}_^'\s]/g, '');
  return 0.88 * textEms(letters) + roots + 0.65 * relations + 0.1;
}

export function labelSize(label: LabelMark): Size {
  const { tex, text = '', note, face = 'plain' } = label;
  const fontSize = FONT_SIZES[face];
  const textWidth = textEms(text) * fontSize * (face === 'number' ? 0.9 : 1);
  const symbolWidth = tex ? texEms(tex) * SYMBOL_SIZE + (text ? 5 : 0) : 0;
  return {
    width: Math.max(symbolWidth + textWidth, textEms(note ?? '') * NOTE_SIZE),
    height:
      (tex ? SYMBOL_SIZE : fontSize) * LINE_HEIGHT +
      (note ? NOTE_SIZE * LINE_HEIGHT : 0),
  };
}
