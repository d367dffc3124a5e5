import type {
  PinballSetup,
  PinballFrame,
  PinballRun,
} from '../../../physics/pinball/pinball.ts';
import type { Editor } from '../../plot/editor.ts';
import type { Frame } from '../../plot/view.ts';

export interface PinballScene {
  run: PinballRun;
  /** The frames so far, and the last of them. */
  past: readonly PinballFrame[];
  now: PinballFrame;
  /** Whether the path still to come is shown too. */
  showPathAhead?: boolean;
  /** Metres of arrow for each m/s of the launch. */
  launchScale: number;
  frame: Frame;
  editor?: Editor<keyof PinballSetup>;
}
