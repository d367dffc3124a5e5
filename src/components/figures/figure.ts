import type { Size } from '../plot/view.ts';

export interface FigureProps {
  /** The layers that the step switches on. */
  layers: readonly string[];
  size: Size;
}

export function checkLayers(
  layers: readonly string[],
  known: readonly string[],
): void {
  const unknown = layers.find((name) => !known.includes(name));
  if (unknown === undefined) return;
  throw new Error(
    `This figure has no layer “${unknown}”. Use any of: ${known.join(', ') || 'none'}.`,
  );
}
