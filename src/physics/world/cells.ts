const NONE = -1;

/**
 * A list of discs for each cell. Cells are numbered on from the last disc, so
 * that one array links a cell to its first disc and a disc to the next.
 */
export class Cells {
  /**
   * Where a search lists the first disc of each cell, and the rest as it comes to
   * them. Each `list…` method takes the count so far, and returns the new one.
   */
  readonly found: Int32Array;
  private readonly next: Int32Array;

  constructor(discCount: number, cellsEnd: number) {
    this.found = new Int32Array(discCount + 1);
    this.next = new Int32Array(cellsEnd).fill(NONE);
  }

  add(disc: number, cell: number): void {
    const { next } = this;
    next[disc] = next[cell]!;
    next[cell] = disc;
  }

  remove(disc: number, cell: number): void {
    const { next } = this;
    let before = cell;
    while (next[before] !== disc) before = next[before]!;
    next[before] = next[disc]!;
  }

  /** Where to list from, to leave out a disc that comes first in its cell. */
  pastIfFirst(disc: number, cell: number): number {
    return cell + Math.imul(+(this.next[cell] === disc), disc - cell);
  }

  /** Lists a cell's first disc, or the disc after a disc, if there is one. */
  listNext(after: number, count: number): number {
    const disc = this.next[after]!;
    // Writing first and counting after spares a branch that cannot be guessed.
    this.found[count] = disc;
    return count + +(disc >= 0);
  }

  /** Lists the first discs of a cell and of those `apart` on either side. */
  listThree(cell: number, apart: number, count: number): number {
    const { next, found } = this;
    const before = next[cell - apart]!;
    const middle = next[cell]!;
    const after = next[cell + apart]!;
    found[count] = before;
    count += +(before >= 0);
    found[count] = middle;
    count += +(middle >= 0);
    found[count] = after;
    return count + +(after >= 0);
  }
}
