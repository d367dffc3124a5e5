import {
  along,
  dot,
  length,
  ORIGIN,
  subtract,
  type Vec,
} from '../../physics/vec.ts';
import type { Mark } from './marks.ts';
import type { Frame } from './view.ts';

/** In pixels. An anchor that strays less than this has not leapt. */
const LEAP = 12;

function endsOf(mark: Mark): (Vec | undefined)[] {
  if (mark.kind === 'label') return [];
  if (mark.kind === 'arrow') return [mark.from, mark.to];
  if (mark.kind !== 'path') return [mark.at];
  const [run = []] = mark.runs;
  return [run[0], run[run.length >> 1], run.at(-1)];
}

/**
 * How far one of a label's anchors has leapt between two drawings, in pixels:
 * the part of its move that is no share of any shape's move.
 */
export function strayMove(
  id: string,
  anchor: number,
  drawings: readonly [before: readonly Mark[], now: readonly Mark[]],
  { toScreen }: Frame,
): Vec {
  const moveOf = (from?: Vec, to?: Vec): Vec =>
    from && to ? subtract(toScreen(to), toScreen(from)) : ORIGIN;
  const [from, to] = drawings.map((marks) => {
    const label = marks.find((mark) => mark.id === id && mark.kind === 'label');
    return label?.kind === 'label' ? label.at[anchor] : undefined;
  });
  const move = moveOf(from, to);
  if (length(move) < LEAP) return ORIGIN;

  const [before, now] = drawings;
  const earlier = new Map(before.map((mark) => [mark.id, endsOf(mark)]));
  let stray = move;
  for (const mark of now)
    for (const [index, end] of endsOf(mark).entries()) {
      const by = moveOf(earlier.get(mark.id)?.[index], end);
      const share = dot(move, by) / (dot(by, by) || 1);
      const rest = along(move, by, -Math.max(0, Math.min(1, share)));
      if (length(rest) < length(stray)) stray = rest;
    }
  return length(stray) < LEAP ? ORIGIN : stray;
}
