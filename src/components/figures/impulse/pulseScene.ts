import type { PulseRun } from '../../../physics/pulse.ts';
import { ORIGIN, vec, type Vec } from '../../../physics/vec.ts';
import type { Editor } from '../../plot/editor.ts';
import type { Frame } from '../../plot/view.ts';
import type { ShownPulse } from './pulseProps.ts';

// Here x is in seconds, and y is in newtons.

export interface PulseScene {
  frame: Frame;
  run: ShownPulse;
  /** With the step's own numbers. */
  opening: PulseRun;
  seconds: number;
  outcomeHidden: boolean;
  /** The height of the student's rectangle, and the most that the body can bear. */
  trialForce: number;
  safeForce: number;
  editor?: Editor;
}

/** The outline of the area under the force, up to a time. */
export function outline({ pulse }: PulseRun, until = Infinity): Vec[] {
  const end = Math.max(0, Math.min(until, pulse.duration));
  const times = [...pulse.times.filter((time) => time < end), end];
  return [
    ORIGIN,
    ...times.map((time) => vec(time, pulse.during(time).force)),
    vec(end, 0),
  ];
}
