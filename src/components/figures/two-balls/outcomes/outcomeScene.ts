import type { Encounter } from '../../../../physics/encounter.ts';
import { ORIGIN, type Vec } from '../../../../physics/vec.ts';
import type { Mark } from '../../../plot/marks.ts';
import { arrowMark, labelMark } from '../../../plot/shapes.ts';
import type { Frame } from '../../../plot/view.ts';
import type { TwoBallEditor } from '../twoBallProps.ts';

export interface OutcomeScene {
  encounter: Encounter;
  frame: Frame;
  editor?: TwoBallEditor;
  beforeOnly?: boolean;
  /** Whether a dashed line joins A's two velocities. */
  showsChange: boolean;
  /** Whether the encounter is the one seen from the centre of mass. */
  inCmFrame?: boolean;
}

/** A velocity from the origin, named at its tip. */
export function arrow(
  id: string,
  term: string,
  to: Vec,
  name: { tex: string } | { text: string },
  toward: Vec = to,
): Mark[] {
  return [
    arrowMark(id, id === 'before' ? 'thin' : 'bold', ORIGIN, to, term),
    labelMark(`${id}-name`, to, { term, toward, gap: 16, ...name }),
  ];
}
