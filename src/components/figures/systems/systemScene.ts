import type { SystemState } from '../../../physics/systems/trackRun.ts';
import type { Frame } from '../../plot/view.ts';
import type { Thing } from '../things/thing.ts';
import type { ShownRun } from './systemProps.ts';

// The marks are in pixels, with the balls' centres at y = 0.

export interface SystemScene {
  frame: Frame;
  run: ShownRun;
  now: SystemState;
  xOf: (position: number) => number;
  radius: number;
  /** What A is, if it is not a ball. */
  thing?: Thing;
  /** Pixels for each m/s, and for each newton. */
  perSpeed: number;
  perNewton: number;
}
