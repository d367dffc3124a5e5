import type { Scaled } from '../../../formats/quantity.ts';
import type { Members, TrackRun } from '../../../physics/systems/trackRun.ts';
import type { Size } from '../../plot/view.ts';

export interface ShownRun extends TrackRun, Scaled {
  members: Members;
}

export interface SystemProps {
  size: Size;
  run: ShownRun;
  /** As it was when the last edit ended. It sets the scales. */
  settled: ShownRun;
  seconds: number;
  outcomeHidden: boolean;
}

export function nameOfSystem({ a, b, earth }: Members): string {
  const names = [a && 'A', b && 'B', earth && 'the Earth'].filter(Boolean);
  return names.join(' and ') || 'nothing';
}
