import { pairs, sum } from 'd3-array';
import { mix, type Vec } from '../../physics/vec.ts';
import { phase } from './layer.ts';
import type { LabelMark, Mark, ShapeMark } from './marks.ts';
import { pixelsApart, type Frame } from './view.ts';

/** The first so much of a line's length on the screen. */
function startOf(run: readonly Vec[], part: number, frame: Frame): Vec[] {
  const sides = pairs(run, (from, to) => ({
    from,
    to,
    pixels: pixelsApart(frame, from, to),
  }));
  let left = part * sum(sides, ({ pixels }) => pixels);
  const points = left > 0 ? run.slice(0, 1) : [];
  for (const { from, to, pixels } of sides) {
    if (left <= 0) break;
    points.push(left < pixels ? mix(from, to, left / pixels) : to);
    left -= pixels;
  }
  return points;
}

/** As much of a shape as its construction has drawn. */
export function drawnPart(mark: ShapeMark, frame: Frame): ShapeMark {
  const { drawn = 1 } = mark;
  if (drawn >= 1) return mark;
  switch (mark.kind) {
    case 'arrow':
      return { ...mark, to: mix(mark.from, mark.to, drawn) };
    case 'path':
      return {
        ...mark,
        runs: mark.runs.map((run) => startOf(run, drawn, frame)),
        // An area is filled once its outline has closed.
        fill: undefined,
      };
    case 'disc':
      return { ...mark, radius: drawn * mark.radius };
    case 'dot':
      return { ...mark, size: drawn * mark.size };
  }
}

/** A label or a halo appears as the thing that it belongs to is finished. */
export function finishedPart({ drawn = 1 }: Mark): number {
  return phase(drawn, 0.8, 1);
}

export function labelOpacity(mark: LabelMark): number | undefined {
  const part = finishedPart(mark);
  return part < 1 ? part * (mark.opacity ?? 1) : mark.opacity;
}
