import { bracketed, numberToTex } from '../../formats/formatNumber.ts';
import type { Values } from '../../formats/parameter.ts';
import { quantityNamed, roundedOf, textOf } from '../quantities.ts';
import type { Simulation } from '../simulation.ts';
import { withSteadyDigits } from '../steadyDigits.ts';
import { withEnoughFigures } from './enoughFigures.ts';

/** `\val{name}` is a live number; `\signed{name}` brackets a negative one, and `\plus{name}` adds it to what comes before. */
const SLOT = /\\(val|signed|plus)\{(\w+)\}/g;

interface Moment {
  values: Values;
  settled: Values;
  time: number;
  playing: boolean;
}

export function slotTexts(
  tex: string,
  simulation: Simulation,
  { values, settled, time, playing }: Moment,
  fewest?: number,
): string[] {
  const slots = [...tex.matchAll(SLOT)];
  const usual = slots.map(
    ([, , name = '']) =>
      [
        name,
        roundedOf(quantityNamed(simulation, name), values, time, fewest),
      ] as const,
  );
  const rounded = Object.fromEntries(usual);
  // Nobody checks a line while it moves, and extra figures would come and go.
  const numbers =
    values === settled && !playing ? withEnoughFigures(tex, rounded) : rounded;
  return slots.map(([, command, name = '']) => {
    const quantity = quantityNamed(simulation, name);
    const model = withSteadyDigits(quantity.scaled(values), simulation, {
      values,
      settled,
    });
    const shown = textOf(quantity, values, numbers[name], model);
    if (command === 'plus')
      return shown.startsWith('−')
        ? `\u00a0−\u00a0${shown.slice(1)}`
        : `\u00a0+\u00a0${shown}`;
    return command === 'signed' ? bracketed(shown) : shown;
  });
}

/** The TeX with its numbers written in, each in a slot that can be found again. */
export function fillSlots(
  tex: string,
  simulation: Simulation,
  values: Values,
  time: number,
  fewest?: number,
): string {
  const texts = slotTexts(
    tex,
    simulation,
    { values, settled: values, time, playing: false },
    fewest,
  );
  let index = -1;
  return tex.replace(SLOT, (_slot, command: string, name: string) => {
    const { term } = quantityNamed(simulation, name);
    const classes = `slot slot-${++index}${term ? ` term-${term}` : ''}`;
    // The empty group makes TeX space a sign as an operation.
    const lead = command === 'plus' ? '{}' : '';
    return `{\\htmlClass{${classes}}{${lead}${numberToTex((texts[index] ?? '').replace(/^\s(.)\s/, '$1'))}}}`;
  });
}

interface Slot {
  element: HTMLElement;
  text: Text;
  ems: number;
}

/**
 * Readies a typeset formula for a drag, and returns a function that writes new
 * numbers into it: far cheaper than typesetting again. Each number goes in an
 * overlay that the browser can lay out alone.
 */
export function slotWriter(root: Element): (texts: readonly string[]) => void {
  const slots = new Map<number, Slot>();

  function open(index: number): Slot | undefined {
    const element = root.querySelector<HTMLElement>(
      `.katex-html .slot-${index}`,
    );
    if (!element) return undefined;
    const overlay = element.appendChild(document.createElement('span'));
    overlay.className = 'slot-overlay';
    element.dataset.rewritten = '';
    const slot = {
      element,
      text: overlay.appendChild(document.createTextNode('')),
      ems: 0,
    };
    slots.set(index, slot);
    return slot;
  }

  return (texts) =>
    texts.forEach((text, index) => {
      const slot = slots.get(index) ?? open(index);
      if (!slot || slot.text.data === text) return;
      slot.text.data = text;
      // A slot only grows during a drag, so the formula does not tremble.
      const ems = [...text].reduce((sum, sign) => sum + emsOf(sign), 0);
      if (ems <= slot.ems) return;
      slot.ems = ems;
      slot.element.style.minWidth = `${ems.toFixed(3)}em`;
    });
}

/** Widths in KaTeX's main font. */
function emsOf(sign: string): number {
  if ('−+×'.includes(sign)) return 0.778;
  return /\d/.test(sign) ? 0.5 : 0.278;
}

/** Whether any of the formula's numbers follows the playback. */
export function isTimed(tex: string, simulation: Simulation): boolean {
  return [...tex.matchAll(SLOT)].some(
    ([, , name = '']) => quantityNamed(simulation, name).timed,
  );
}
