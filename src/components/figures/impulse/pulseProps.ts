import type { Scaled } from '../../../formats/quantity.ts';
import type { PulseRun } from '../../../physics/pulse.ts';
import type { Size } from '../../plot/view.ts';

export const MILLISECOND = 1e-3;

export interface ShownPulse extends PulseRun, Scaled {
  /** The seconds at which the playback and the graphs start and end. */
  window: readonly [number, number];
}

/** What meets what. A `ball` meets a cushion, and a `free` one is pushed by nothing that is drawn. */
export type Setting = 'ball' | 'free' | 'bat' | 'egg' | 'driver' | 'car';

export interface PulseProps {
  size: Size;
  run: ShownPulse;
  /** As it was when the last edit ended. It sets the scales. */
  settled: ShownPulse;
  seconds: number;
  outcomeHidden: boolean;
}
