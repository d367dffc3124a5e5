import type { Discs } from './discs.ts';
import type { Grid } from './grid.ts';
import type { Queue } from './queue.ts';
import { EVENT_KIND, NUMBER, PLAN } from './records.ts';

const { RECORD } = NUMBER;
const { EVENT, PARTNER, COLUMN, ROW, PLAN_SIZE } = PLAN;
const { DISC } = EVENT_KIND;

/** Fewer discs than this fit in the cache, or nearly, so prefetching only adds work. */
export const FEWEST_TO_PREFETCH = 20_000;

/** Of the queue's calendar. A day has about one event. */
const DAYS = 256;

/** Each puts at most 2 × 9 × 3 discs in `Cells.found`, which has a place for every disc. */
const MOST_EVENTS = 360;

/** For each kind of event, the step from cell to cell. */
const STEP_X = Int8Array.of(-1, 1, 0, 0, 0, 0, 0, 0);
const STEP_Y = Int8Array.of(0, 0, -1, 1, 0, 0, 0, 0);

/**
 * Brings what the next few hundred events will read into the processor's cache.
 * It changes no result.
 *
 * An event reads its disc, then the cells around it, then the discs in those, and
 * waits for memory each time. Here each of those stages is one short loop over
 * many events, so that the processor waits for many reads at once.
 */
export class Prefetch {
  /** JavaScript has no prefetch instruction, and V8 drops a read that is not used. */
  checksum = 0;
  private readonly discs: Discs;
  private readonly queue: Queue;
  /** The discs that are due, and then their partners. */
  private readonly due = new Int32Array(2 * MOST_EVENTS);
  /** For each of those, its cell and its kind of event. */
  private readonly cells = new Int32Array(2 * MOST_EVENTS);
  private readonly kinds = new Uint8Array(2 * MOST_EVENTS);

  constructor(discs: Discs, queue: Queue) {
    this.discs = discs;
    this.queue = queue;
  }

  run(grid: Grid): void {
    const events = this.readDue();
    const count = this.listPartners(events);
    this.readDiscs(events, count);
    this.readCells(grid, count);
    const firsts = this.listNeighbours(grid, count);
    const seconds = this.readNeighbours(grid, 0, firsts);
    this.readNeighbours(grid, firsts, seconds);
  }

  /** Goes down the lists of all the days together. Returns how many discs it read. */
  private readDue(): number {
    const { due, queue } = this;
    let read = 0;
    let count = queue.listDays(due, DAYS);
    while (read < count && count <= MOST_EVENTS) {
      const to = count;
      this.readDiscs(read, to);
      for (; read < to; read++) count = queue.listNext(due[read]!, due, count);
    }
    return read;
  }

  private readDiscs(from: number, to: number): void {
    const { due } = this;
    const { integers, plans } = this.discs;
    const { times } = this.queue;
    let sum = 0;
    for (let index = from; index < to; index++) {
      const disc = due[index]!;
      sum ^= integers[2 * RECORD * disc]! ^ plans[PLAN_SIZE * disc]!;
      sum ^= +(times[2 * disc]! > 0);
    }
    this.checksum ^= sum;
  }

  private listPartners(events: number): number {
    const { due, kinds } = this;
    const { plans } = this.discs;
    let count = events;
    for (let index = 0; index < events; index++) {
      const plan = PLAN_SIZE * due[index]!;
      const kind = plans[plan + EVENT]!;
      kinds[index] = kind;
      due[count] = plans[plan + PARTNER]!;
      count += +(kind === DISC);
    }
    kinds.fill(DISC, events, count);
    return count;
  }

  private readCells(grid: Grid, count: number): void {
    const { due, kinds, cells } = this;
    const { plans } = this.discs;
    const { origin, stride } = grid.finest;
    const { first } = grid.cells;
    for (let index = 0; index < count; index++) {
      const plan = PLAN_SIZE * due[index]!;
      const kind = kinds[index]!;
      const row = plans[plan + ROW]! + STEP_Y[kind]!;
      cells[index] =
        origin + row * stride + plans[plan + COLUMN]! + STEP_X[kind]!;
    }
    let sum = 0;
    for (let index = 0; index < count; index++) {
      const cell = cells[index]!;
      sum ^= first[cell - stride]! ^ first[cell]! ^ first[cell + stride]!;
    }
    this.checksum ^= sum;
  }

  private listNeighbours({ cells, finest }: Grid, count: number): number {
    const { due, kinds } = this;
    const { stride } = finest;
    let found = 0;
    for (let index = 0; index < count; index++) {
      const cell = this.cells[index]!;
      const kind = kinds[index]!;
      const stepX = STEP_X[kind]!;
      const step = stepX + STEP_Y[kind]! * stride;
      if (step === 0) {
        found = cells.listThree(cell - stride, 1, found);
        found = cells.listFirst(cell - 1, found);
        found = cells.listOwn(due[index]!, cell, found);
        found = cells.listFirst(cell + 1, found);
        found = cells.listThree(cell + stride, 1, found);
      } else {
        found = cells.listThree(cell + step, finest.across(stepX), found);
        found = cells.listOwn(due[index]!, cell - step, found);
      }
    }
    return found;
  }

  /** Lists the next disc in each one's cell, and returns the new count. */
  private readNeighbours({ cells }: Grid, from: number, to: number): number {
    const { integers } = this.discs;
    const { found } = cells;
    let sum = 0;
    for (let index = from; index < to; index++) {
      sum ^= integers[2 * RECORD * found[index]!]!;
    }
    this.checksum ^= sum;
    let count = to;
    for (let index = from; index < to; index++) {
      count = cells.listNext(found[index]!, count);
    }
    return count;
  }
}
