import { Cells } from './cells.ts';
import type { Discs } from './discs.ts';
import { CLEARANCE, layOut, stripOf, widthsByLevel } from './layout.ts';
import { Level } from './level.ts';
import { PLAN } from './records.ts';

const { COLUMN, ROW, PLAN_SIZE } = PLAN;

/**
 * Finds the discs near a disc. Each lives at the finest level whose cells are
 * wider than it is, so that a large grain leaves the others their small cells.
 * Two discs are near when their cells adjoin at the coarser of their levels.
 */
export class Grid {
  readonly xs: Float64Array;
  readonly ys: Float64Array;
  readonly cells: Cells;
  private readonly plans: Int32Array;
  /** Most discs live here, so `gather` and `move` have a fast path for it. */
  readonly finest: Level;
  /** The finest, and then any others in use. */
  private readonly levels: Level[];
  /** Each disc's place in `levels`. */
  private readonly levelOf: Uint8Array;

  constructor(discs: Discs, time: number) {
    const { plans, count } = discs;
    const layout = layOut(discs, time);
    const widths = widthsByLevel(layout);
    this.xs = layout.xs;
    this.ys = layout.ys;
    this.plans = plans;
    this.finest = new Level(layout, 0, 0);
    this.levelOf = new Uint8Array(count);
    this.levels = [this.finest];
    for (let disc = 0; disc < count; disc++) {
      const own = PLAN_SIZE * disc;
      const needed = 2 * CLEARANCE * discs.radius(disc);
      const shift = widths.findIndex((width) => width >= needed);
      this.levelOf[disc] = this.openLevel(shift);
      plans[own + COLUMN] = stripOf(this.xs, discs.xAt(disc, time));
      plans[own + ROW] = stripOf(this.ys, discs.yAt(disc, time));
    }
    this.cells = new Cells(discs, this.levels.at(-1)!.end);
    for (let disc = 0; disc < count; disc++) {
      this.cells.add(disc, this.cellOf(disc));
    }
  }

  /**
   * Lists in `cells.found` the first disc of each cell near a disc, and returns
   * how many.
   */
  gather(disc: number): number {
    const { plans, cells } = this;
    const own = PLAN_SIZE * disc;
    if (this.levels.length > 1 && this.levelOf[disc]! > 0)
      return this.gatherLevels(disc, 0, 0, 0);
    const { origin, stride } = this.finest;
    const cell = origin + plans[own + ROW]! * stride + plans[own + COLUMN]!;
    let count = cells.listThree(cell - stride, 1, 0);
    count = cells.listFirst(cell - 1, count);
    count = cells.listOwn(disc, cell, count);
    count = cells.listFirst(cell + 1, count);
    count = cells.listThree(cell + stride, 1, count);
    if (this.levels.length === 1) return count;
    return this.gatherLevels(disc, 0, 0, count);
  }

  /**
   * Moves a disc one cell: one step is 1 or −1, and the other 0. Then gathers
   * from only those cells that the step brought near.
   */
  move(disc: number, stepX: number, stepY: number): number {
    const { plans, cells, finest } = this;
    const own = PLAN_SIZE * disc;
    if (this.levels.length > 1 && this.levelOf[disc]! > 0)
      return this.moveLarge(disc, stepX, stepY);
    const column = plans[own + COLUMN]!;
    const row = plans[own + ROW]!;
    const from = finest.origin + row * finest.stride + column;
    const step = stepX + stepY * finest.stride;
    plans[own + COLUMN] = column + stepX;
    plans[own + ROW] = row + stepY;
    cells.remove(disc, from);
    cells.add(disc, from + step);
    const count = cells.listThree(from + 2 * step, finest.across(stepX), 0);
    if (this.levels.length === 1) return count;
    return this.gatherLevels(disc, stepX, stepY, count);
  }

  discsNear(disc: number): number[] {
    const { cells } = this;
    const near: number[] = [];
    let count = this.gather(disc);
    for (let index = 0; index < count; index++) {
      const other = cells.found[index]!;
      count = cells.listNext(other, count);
      if (other !== disc) near.push(other);
    }
    return near;
  }

  private moveLarge(disc: number, stepX: number, stepY: number): number {
    const { plans, cells } = this;
    const own = PLAN_SIZE * disc;
    cells.remove(disc, this.cellOf(disc));
    plans[own + COLUMN]! += stepX;
    plans[own + ROW]! += stepY;
    cells.add(disc, this.cellOf(disc));
    return this.gatherLevels(disc, stepX, stepY, 0);
  }

  /** Goes through the levels that the fast path has not covered. */
  private gatherLevels(
    disc: number,
    stepX: number,
    stepY: number,
    count: number,
  ): number {
    const { plans, levels, cells } = this;
    const own = PLAN_SIZE * disc;
    const column = plans[own + COLUMN]!;
    const row = plans[own + ROW]!;
    const { shift } = levels[this.levelOf[disc]!]!;
    for (let index = shift === 0 ? 1 : 0; index < levels.length; index++) {
      const level = levels[index]!;
      count =
        level.shift >= shift
          ? level.listNear(cells, column, row, stepX, stepY, count)
          : level.listNearLarge(cells, shift, column, row, stepX, stepY, count);
    }
    return count;
  }

  private openLevel(shift: number): number {
    const { levels } = this;
    const index = levels.findIndex((level) => level.shift === shift);
    if (index >= 0) return index;
    return levels.push(new Level(this, shift, levels.at(-1)!.end)) - 1;
  }

  private cellOf(disc: number): number {
    const { plans } = this;
    const own = PLAN_SIZE * disc;
    const level = this.levels[this.levelOf[disc]!]!;
    return level.cellAt(plans[own + COLUMN]!, plans[own + ROW]!);
  }
}
