import type { Scaled } from '../../../formats/quantity.ts';
import type { Pair } from '../../../physics/normalRule.ts';
import type { Stack } from '../../../physics/systems/stack.ts';
import type { Size } from '../../plot/view.ts';

export interface StackProps {
  size: Size;
  run: Stack & Scaled;
  settled: Stack & Scaled;
  outcomeHidden: boolean;
}

/** In pixels. */
export function radiiFor({ width, height }: Size): Pair {
  const a = Math.max(15, Math.min(height / 12, width / 14));
  return { a, b: Math.max(10, 0.58 * a) };
}
