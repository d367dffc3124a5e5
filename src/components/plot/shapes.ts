import type { Vec } from '../../physics/vec.ts';
import type {
  ArrowMark,
  DiscMark,
  DotMark,
  LabelMark,
  Mark,
  PathMark,
  Stroke,
} from './marks.ts';

// The usual form of each shape. Spread one into an object to give it more options.

export function lineMark(
  id: string,
  stroke: Stroke,
  points: readonly Vec[],
  term?: string,
): PathMark {
  return { kind: 'path', id, term, stroke, runs: [points] };
}

export function areaMark(
  id: string,
  stroke: Stroke,
  fill: PathMark['fill'],
  outline: readonly Vec[],
  term?: string,
): PathMark {
  return { kind: 'path', id, term, stroke, fill, runs: [outline] };
}

export function arrowMark(
  id: string,
  stroke: Stroke,
  from: Vec,
  to: Vec,
  term?: string,
): ArrowMark {
  return { kind: 'arrow', id, term, stroke, from, to };
}

/** Its radius is in the world's units. */
export function discMark(
  id: string,
  at: Vec,
  radius: number,
  term?: string,
): DiscMark {
  return { kind: 'disc', id, term, at, radius };
}

/** A disc at each centre, drawn as one shape. With no centres, there is no mark. */
export function manyDiscs(
  [at, ...others]: readonly Vec[],
  disc: Omit<DiscMark, 'kind' | 'at' | 'others'>,
): Mark[] {
  return at ? [{ kind: 'disc', at, others, ...disc }] : [];
}

/** Its radius is in pixels. */
export function dotMark(
  id: string,
  at: Vec,
  size: number,
  term?: string,
): DotMark {
  return { kind: 'dot', id, term, at, size };
}

/** Words beside a point, or beside the best of several. */
export function labelMark(
  id: string,
  at: Vec | readonly Vec[],
  options: Omit<LabelMark, 'kind' | 'id' | 'at'>,
): LabelMark {
  return { kind: 'label', id, at: 'x' in at ? [at] : at, ...options };
}

/** Keeps apart the ids of two sets of marks that one function made. */
export function prefixed(
  prefix: string | number,
  marks: readonly Mark[],
): Mark[] {
  return marks.map((mark) => ({ ...mark, id: `${prefix}-${mark.id}` }));
}
