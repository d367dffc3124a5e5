import { bracketed, numberToTex } from '../../formats/formatNumber.ts';
import type { Encounter } from '../../physics/encounter.ts';
import { quantityNamed, show } from '../../store/readings.ts';

/** `\val{name}` is a live number; `\signed{name}` brackets a negative one. */
const SLOT = /\\(val|signed)\{(\w+)\}/g;

export function slotTexts(tex: string, encounter: Encounter): string[] {
  return [...tex.matchAll(SLOT)].map(([, command, name = '']) => {
    const { of, kind } = quantityNamed(name);
    const shown = show(of(encounter), kind, encounter);
    return command === 'signed' ? bracketed(shown) : shown;
  });
}

/** The TeX with its numbers written in, each in a slot that can be found again. */
export function fillSlots(tex: string, encounter: Encounter): string {
  const texts = slotTexts(tex, encounter);
  let index = -1;
  return tex.replace(SLOT, (_slot, _command, name: string) => {
    const { term } = quantityNamed(name);
    const classes = `slot slot-${++index}${term ? ` term-${term}` : ''}`;
    return `{\\htmlClass{${classes}}{${numberToTex(texts[index] ?? '')}}}`;
  });
}

/** Writes numbers into typeset slots: far cheaper than typesetting again. */
export function rewriteSlots(root: Element, texts: readonly string[]): void {
  texts.forEach((text, index) => {
    const slot = root.querySelector<HTMLElement>(`.katex-html .slot-${index}`);
    if (!slot || slot.textContent === text) return;
    // A slot only grows during a drag, so the formula does not tremble.
    const width = [...text].reduce((sum, sign) => sum + emsOf(sign), 0);
    if (width > (parseFloat(slot.style.minWidth) || 0)) {
      slot.style.minWidth = `${width.toFixed(3)}em`;
    }
    slot.textContent = text;
  });
}

/** Widths in KaTeX's main font. */
function emsOf(sign: string): number {
  if (sign === '−' || sign === '×') return 0.778;
  return /\d/.test(sign) ? 0.5 : 0.278;
}
