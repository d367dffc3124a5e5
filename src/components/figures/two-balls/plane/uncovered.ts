import { pairs } from 'd3-array';
import { add, vec } from '../../../../physics/vec.ts';
import { LEVEL, touches, type Obstacle } from '../../../plot/boxes.ts';
import { labelSize } from '../../../plot/labelSize.ts';
import type { LabelMark, Mark, Stroke } from '../../../plot/marks.ts';
import type { Frame } from '../../../plot/view.ts';

const HEAVY: readonly Stroke[] = ['wide', 'bold', 'medium', 'broken', 'thin'];

// These are in pixels.
const HALO = 17;
const FROM_AXIS = 6;

function inkOf(mark: Mark, { toScreen }: Frame): Obstacle[] {
  if (mark.kind === 'label' || mark.kind === 'disc') return [];
  if (mark.kind === 'dot' || mark.kind === 'handle') {
    const radius = mark.kind === 'dot' ? mark.size : HALO;
    return [{ centre: toScreen(mark.at), radius, solid: true, weight: 1 }];
  }
  if (!HEAVY.includes(mark.stroke)) return [];
  const runs = mark.kind === 'arrow' ? [[mark.from, mark.to]] : mark.runs;
  return runs.flatMap((run) =>
    pairs(run.map(toScreen), (from, to) => ({ from, to, weight: 1 })),
  );
}

/** The axes without those of their numbers that would cut a line or a point of the drawing. */
export function uncovered(
  axes: readonly Mark[],
  drawing: readonly Mark[],
  frame: Frame,
): Mark[] {
  const ink = drawing.flatMap((mark) => inkOf(mark, frame));
  const isCovered = (tick: LabelMark): boolean => {
    const { at: [at] = [], toward } = tick;
    if (!at || !toward) return false;
    const { width, height } = labelSize(tick);
    const offset = vec(
      toward.x * (FROM_AXIS + width / 2),
      -toward.y * (FROM_AXIS + height / 2),
    );
    const centre = add(frame.toScreen(at), offset);
    const box = { centre, axis: LEVEL, width, height };
    return ink.some((obstacle) => touches(box, obstacle, 0));
  };
  return axes.filter(
    (mark) => !(mark.kind === 'label' && mark.pinned && isCovered(mark)),
  );
}
