import type { Discs } from './discs.ts';

/**
 * Where the grid's lines fall. Column c runs from `xs[c]` to `xs[c + 1]`, and
 * the outermost lines lie at infinity, so that no box is needed.
 */
export interface Layout {
  xs: Float64Array;
  ys: Float64Array;
}

const CELLS_PER_DISC = 3;

/** So many strips share one width, which smooths over chance clumps. */
const EVEN_RUN = 8;

/** Keeps rounding from letting discs touch across a whole cell. */
export const CLEARANCE = 1.001;

/** Draws the lines close where the discs are many, whatever the box's size. */
export function layOut(discs: Discs, time: number): Layout {
  const sorted = (read: (disc: number) => number): Float64Array =>
    new Float64Array(discs.count).map((_, disc) => read(disc)).sort();
  const xs = sorted((disc) => discs.xAt(disc, time));
  const ys = sorted((disc) => discs.yAt(disc, time));
  const radii = sorted((disc) => discs.radius(disc));

  const narrowest = 2 * CLEARANCE * quantile(radii, 0.5);
  const spread = (values: Float64Array): number =>
    quantile(values, 0.75) - quantile(values, 0.25) + narrowest;
  const cells = CELLS_PER_DISC * discs.count;
  const square = Math.round(Math.sqrt((cells * spread(xs)) / spread(ys)));
  const columns = Math.max(1, Math.min(cells, square || 1));
  return {
    xs: linesThrough(xs, columns, narrowest),
    ys: linesThrough(ys, Math.round(cells / columns), narrowest),
  };
}

function quantile(sorted: Float64Array, fraction: number): number {
  return sorted[Math.floor(fraction * (sorted.length - 1))] ?? 0;
}

function linesThrough(
  sorted: Float64Array,
  strips: number,
  narrowest: number,
): Float64Array {
  const lines = [-Infinity];
  for (let first = 0; first < strips; first += EVEN_RUN) {
    const run = Math.min(EVEN_RUN, strips - first);
    const from = quantile(sorted, first / strips);
    const span = quantile(sorted, (first + run) / strips) - from;
    const parts = Math.max(1, Math.min(run, Math.floor(span / narrowest)));
    for (let part = first === 0 ? 1 : 0; part < parts; part++) {
      const line = from + (span * part) / parts;
      // A difference, because far from the origin a sum could round away.
      if (line - lines.at(-1)! >= narrowest) lines.push(line);
    }
  }
  return Float64Array.from([...lines, Infinity]);
}

/** The strip that holds `value`. */
export function stripOf(lines: Float64Array, value: number): number {
  let low = 0;
  let high = lines.length - 1;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (lines[middle]! <= value) low = middle;
    else high = middle;
  }
  return low;
}

/**
 * The narrowest cell when cells are merged 1, 2, 4… to a side. The list ends
 * with Infinity, so that every disc fits at some level.
 */
export function widthsByLevel({ xs, ys }: Layout): number[] {
  const widths: number[] = [];
  for (let merged = 1; widths.at(-1) !== Infinity; merged *= 2) {
    let width = Infinity;
    for (const lines of [xs, ys]) {
      for (let end = merged; end < lines.length; end += merged) {
        width = Math.min(width, lines[end]! - lines[end - merged]!);
      }
    }
    widths.push(width);
  }
  return widths;
}
