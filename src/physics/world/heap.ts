/** A binary heap of discs: the soonest first, and of equals the lowest number. */
export class Heap {
  size = 0;
  private readonly times: Float64Array;
  private readonly discs: Int32Array;
  private readonly places: Int32Array;

  /**
   * A disc's time is at `2 * disc`. If it changes while the disc is in the heap,
   * the next call must remove that disc.
   */
  constructor(times: Float64Array) {
    this.times = times;
    this.discs = new Int32Array(times.length / 2);
    this.places = new Int32Array(times.length / 2);
  }

  first(): number {
    return this.discs[0]!;
  }

  add(disc: number): void {
    this.rise(disc, this.size++);
  }

  remove(disc: number): void {
    const { discs } = this;
    const size = --this.size;
    let hole = this.places[disc]!;
    if (hole === size) return;
    for (let child = 2 * hole + 1; child < size; child = 2 * hole + 1) {
      if (child + 1 < size && this.precedes(discs[child + 1]!, discs[child]!)) {
        child++;
      }
      this.put(discs[child]!, hole);
      hole = child;
    }
    this.rise(discs[size]!, hole);
  }

  private rise(disc: number, from: number): void {
    let hole = from;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      if (!this.precedes(disc, this.discs[parent]!)) break;
      this.put(this.discs[parent]!, hole);
      hole = parent;
    }
    this.put(disc, hole);
  }

  private put(disc: number, place: number): void {
    this.discs[place] = disc;
    this.places[disc] = place;
  }

  private precedes(a: number, b: number): boolean {
    const timeA = this.times[2 * a]!;
    const timeB = this.times[2 * b]!;
    return timeA < timeB || (timeA === timeB && a < b);
  }
}
