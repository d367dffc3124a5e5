import type { Values } from '../../formats/parameter.ts';
import { RATIO_DECADES } from '../../formats/stops.ts';
import { quantityNamed } from '../quantities.ts';
import type { Simulation } from '../simulation.ts';

/** The CSS variables that tell a formula's fading terms how near the mass ratio is to each end. */
export function fadingStyle(
  tex: string,
  simulation: Simulation,
  values: Values,
): Record<string, string> {
  if (!tex.includes('\\fadesAt')) return {};
  const power =
    Math.log10(quantityNamed(simulation, 'ratio').value(values)) /
    RATIO_DECADES;
  const nearness = (part: number): string =>
    String(Math.max(0, Math.min(1, part)));
  return {
    '--near-zero': nearness(-power),
    '--near-infinity': nearness(power),
  };
}

const FADING_TERMS = '.fades-at-zero, .fades-at-infinity';

export function fadeTerms(
  formula: HTMLElement,
  tex: string,
  simulation: Simulation,
  values: Values,
): void {
  const style = Object.entries(fadingStyle(tex, simulation, values));
  if (style.length === 0) return;
  // On the formula itself, the variables would restyle every element in it.
  for (const term of formula.querySelectorAll<HTMLElement>(FADING_TERMS))
    for (const [name, value] of style) term.style.setProperty(name, value);
}
