import type { WallMoment, WallRun } from '../../../physics/wall/wallRun.ts';
import type { Size } from '../../plot/view.ts';

export interface WallProps {
  size: Size;
  /** A's mass over B's. */
  heavier: number;
  run: WallRun;
  now: WallMoment;
  outcomeHidden?: boolean;
}

/** Whether every collision has happened. */
export function isFinished({ run, now }: WallProps): boolean {
  return now.count === run.length - 1;
}
