import type { Cells } from './cells.ts';
import type { Layout } from './layout.ts';

/**
 * The grid with its cells merged 2 ** `shift` to a side, inside a border of
 * empty cells so that a search need not look out for the edge. Its methods take
 * the column and row of a finest cell.
 */
export class Level {
  readonly shift: number;
  /** The cell in column 0 and row 0. */
  readonly origin: number;
  /** From a cell to the one above it. */
  readonly stride: number;
  /** One more than its last cell. */
  readonly end: number;
  private readonly columns: number;
  private readonly rows: number;

  /** Numbers its cells from `start`. */
  constructor({ xs, ys }: Layout, shift: number, start: number) {
    this.shift = shift;
    this.columns = ((xs.length - 2) >> shift) + 1;
    this.rows = ((ys.length - 2) >> shift) + 1;
    this.stride = this.columns + 2;
    this.origin = start + this.stride + 1;
    this.end = start + this.stride * (this.rows + 2);
  }

  cellAt(column: number, row: number): number {
    const { origin, stride, shift } = this;
    return origin + (row >> shift) * stride + (column >> shift);
  }

  /** From a cell to those on either side, facing along a step. */
  across(stepX: number): number {
    return 1 + (stepX & 1) * (this.stride - 1);
  }

  /**
   * Lists the cells near a disc that lives at this level or a finer one. Given
   * the step that it just took, lists only those that the step brought near.
   */
  listNear(
    cells: Cells,
    column: number,
    row: number,
    stepX: number,
    stepY: number,
    count: number,
  ): number {
    const cell = this.cellAt(column, row);
    if ((stepX | stepY) === 0) {
      count = cells.listThree(cell - this.stride, 1, count);
      count = cells.listThree(cell, 1, count);
      return cells.listThree(cell + this.stride, 1, count);
    }
    const step = cell - this.cellAt(column - stepX, row - stepY);
    if (step === 0) return count;
    return cells.listThree(cell + step, this.across(stepX), count);
  }

  /** Does the same for a disc that lives at the `coarser` shift. */
  listNearLarge(
    cells: Cells,
    coarser: number,
    column: number,
    row: number,
    stepX: number,
    stepY: number,
    count: number,
  ): number {
    const x = column >> coarser;
    const y = row >> coarser;
    let west = x - 1;
    let east = x + 2;
    let south = y - 1;
    let north = y + 2;
    if (stepX !== 0) {
      if ((column - stepX) >> coarser === x) return count;
      west = x + stepX;
      east = west + 1;
    } else if (stepY !== 0) {
      if ((row - stepY) >> coarser === y) return count;
      south = y + stepY;
      north = south + 1;
    }

    const finer = coarser - this.shift;
    west = Math.max(0, west << finer);
    east = Math.min(this.columns, east << finer);
    south = Math.max(0, south << finer);
    north = Math.min(this.rows, north << finer);
    for (let line = south; line < north; line++) {
      const start = this.origin + line * this.stride;
      for (let cell = start + west; cell < start + east; cell++) {
        count = cells.listFirst(cell, count);
      }
    }
    return count;
  }
}
