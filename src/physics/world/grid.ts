import type { Discs } from './discs.ts';
import { CLEARANCE, layOut, stripOf, widthsByLevel } from './layout.ts';

const NONE = -1;

/** The grid with its cells merged 2 ** `shift` to a side. */
interface Level {
  shift: number;
  columns: number;
  rows: number;
  /** The first disc in each cell. */
  heads: Int32Array;
}

/**
 * Finds the discs near a disc. Each lives at the finest level whose cells are
 * wider than it is, so that a large grain leaves the others their small cells.
 * Two discs are near when their cells adjoin at the coarser of their levels.
 */
export class Grid {
  /** Where `gather` leaves its discs. */
  readonly found: Int32Array;
  private readonly xs: Float64Array;
  private readonly ys: Float64Array;
  private readonly levels: Level[] = [];
  private readonly levelOf: Uint8Array;
  /** At the finest level, for discs of every size. */
  private readonly column: Int32Array;
  private readonly row: Int32Array;
  private readonly next: Int32Array;

  constructor(discs: Discs, time: number) {
    const layout = layOut(discs, time);
    const widths = widthsByLevel(layout);
    this.xs = layout.xs;
    this.ys = layout.ys;
    this.found = new Int32Array(discs.count + 1);
    this.levelOf = new Uint8Array(discs.count);
    this.column = new Int32Array(discs.count);
    this.row = new Int32Array(discs.count);
    this.next = new Int32Array(discs.count);
    for (let disc = 0; disc < discs.count; disc++) {
      const needed = 2 * CLEARANCE * discs.radius(disc);
      const shift = widths.findIndex((width) => width >= needed);
      this.levelOf[disc] = this.openLevel(shift);
      this.column[disc] = stripOf(this.xs, discs.xAt(disc, time));
      this.row[disc] = stripOf(this.ys, discs.yAt(disc, time));
      this.enter(disc);
    }
  }

  /** The line that a disc moving at `vx` will leave its column by. */
  xAhead(disc: number, vx: number): number {
    return this.xs[this.column[disc]! + +(vx > 0)]!;
  }

  yAhead(disc: number, vy: number): number {
    return this.ys[this.row[disc]! + +(vy > 0)]!;
  }

  /** Moves a disc one cell: one step is 1 or −1, and the other 0. */
  move(disc: number, stepX: number, stepY: number): void {
    this.leave(disc);
    this.column[disc]! += stepX;
    this.row[disc]! += stepY;
    this.enter(disc);
  }

  /**
   * Lists this disc and those near it in `found`, and returns how many. Given
   * the step that it just took, lists only those that the step brought near.
   */
  gather(disc: number, stepX: number, stepY: number): number {
    const { levels, found, next } = this;
    const column = this.column[disc]!;
    const row = this.row[disc]!;
    const ownShift = levels[this.levelOf[disc]!]!.shift;
    let count = 0;
    for (let index = 0; index < levels.length; index++) {
      const { shift, columns, rows, heads } = levels[index]!;
      const coarser = Math.max(shift, ownShift);
      const x = column >> coarser;
      const y = row >> coarser;
      let west = x - 1;
      let east = x + 2;
      let south = y - 1;
      let north = y + 2;
      if (stepX !== 0) {
        if ((column - stepX) >> coarser === x) continue;
        west = x + stepX;
        east = west + 1;
      } else if (stepY !== 0) {
        if ((row - stepY) >> coarser === y) continue;
        south = y + stepY;
        north = south + 1;
      }

      const finer = coarser - shift;
      west = Math.max(0, west << finer);
      east = Math.min(columns, east << finer);
      south = Math.max(0, south << finer);
      north = Math.min(rows, north << finer);
      for (let line = south; line < north; line++) {
        const end = line * columns + east;
        for (let cell = line * columns + west; cell < end; cell++) {
          found[count] = heads[cell]!;
          count += +(heads[cell] !== NONE);
        }
      }
    }
    // Writing first and counting after spares a branch that cannot be guessed.
    for (let index = 0; index < count; index++) {
      const behind = next[found[index]!]!;
      found[count] = behind;
      count += +(behind !== NONE);
    }
    return count;
  }

  private openLevel(shift: number): number {
    const index = this.levels.findIndex((level) => level.shift === shift);
    if (index >= 0) return index;
    const columns = ((this.xs.length - 2) >> shift) + 1;
    const rows = ((this.ys.length - 2) >> shift) + 1;
    const heads = new Int32Array(columns * rows).fill(NONE);
    return this.levels.push({ shift, columns, rows, heads }) - 1;
  }

  private cellOf(disc: number, { shift, columns }: Level): number {
    return (this.row[disc]! >> shift) * columns + (this.column[disc]! >> shift);
  }

  private enter(disc: number): void {
    const level = this.levels[this.levelOf[disc]!]!;
    const cell = this.cellOf(disc, level);
    this.next[disc] = level.heads[cell]!;
    level.heads[cell] = disc;
  }

  private leave(disc: number): void {
    const { next } = this;
    const level = this.levels[this.levelOf[disc]!]!;
    const cell = this.cellOf(disc, level);
    let before = level.heads[cell]!;
    if (before === disc) {
      level.heads[cell] = next[disc]!;
      return;
    }
    while (next[before] !== disc) before = next[before]!;
    next[before] = next[disc]!;
  }
}
