import type { Numbers } from '../../../formats/numbers.ts';
import type { Encounter } from '../../../physics/encounter.ts';
import type { Moment, Run } from '../../../physics/pinball.ts';

export interface PinballScene {
  encounter: Encounter;
  run: Run;
  /** The frames so far, and the last of them. */
  past: readonly Moment[];
  now: Moment;
  /** Whether the path still to come is shown too. */
  foreseen: boolean;
  edit: (numbers: Numbers) => void;
}
