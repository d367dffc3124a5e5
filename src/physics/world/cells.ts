import type { Discs } from './discs.ts';
import { INTEGER, NUMBER } from './records.ts';

const { RECORD } = NUMBER;
const { NEXT_IN_CELL } = INTEGER;

const NONE = -1;

/** A list of discs for each cell, linked through the discs' records. */
export class Cells {
  /**
   * Where a search lists the first disc of each cell, and the rest as it comes to
   * them. Each `list…` method takes the count so far, and returns the new one.
   */
  readonly found: Int32Array;
  /** Each cell's first disc. */
  readonly first: Int32Array;
  private readonly integers: Int32Array;

  constructor(discs: Discs, cellCount: number) {
    this.found = new Int32Array(discs.count + 1);
    this.first = new Int32Array(cellCount).fill(NONE);
    this.integers = discs.integers;
  }

  add(disc: number, cell: number): void {
    const { first } = this;
    this.integers[2 * RECORD * disc + NEXT_IN_CELL] = first[cell]!;
    first[cell] = disc;
  }

  remove(disc: number, cell: number): void {
    const { first, integers } = this;
    const after = integers[2 * RECORD * disc + NEXT_IN_CELL]!;
    if (first[cell] === disc) {
      first[cell] = after;
      return;
    }
    let link = 2 * RECORD * first[cell]! + NEXT_IN_CELL;
    while (integers[link] !== disc) {
      link = 2 * RECORD * integers[link]! + NEXT_IN_CELL;
    }
    integers[link] = after;
  }

  /** Lists a cell's first disc, if it has one. */
  listFirst(cell: number, count: number): number {
    const disc = this.first[cell]!;
    // Writing first and counting after spares a branch that cannot be guessed.
    this.found[count] = disc;
    return count + +(disc >= 0);
  }

  /** Does the same for a disc's own cell, passing over that disc if it comes first. */
  listOwn(disc: number, cell: number, count: number): number {
    const first = this.first[cell]!;
    const after = this.integers[2 * RECORD * disc + NEXT_IN_CELL]!;
    const other = first + Math.imul(+(first === disc), after - first);
    this.found[count] = other;
    return count + +(other >= 0);
  }

  /** Lists the disc after a disc in its cell, if there is one. */
  listNext(disc: number, count: number): number {
    const next = this.integers[2 * RECORD * disc + NEXT_IN_CELL]!;
    this.found[count] = next;
    return count + +(next >= 0);
  }

  /** Lists the first discs of a cell and of those `apart` on either side. */
  listThree(cell: number, apart: number, count: number): number {
    const { first, found } = this;
    const before = first[cell - apart]!;
    const middle = first[cell]!;
    const after = first[cell + apart]!;
    found[count] = before;
    count += +(before >= 0);
    found[count] = middle;
    count += +(middle >= 0);
    found[count] = after;
    return count + +(after >= 0);
  }
}
