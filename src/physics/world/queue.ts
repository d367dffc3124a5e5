import { Heap } from './heap.ts';

const IN_HEAP = -1;
const CHANGES_PER_DAY = 1;
const DAYS_PER_DISC = 6;

/**
 * One time for each disc, and which is soonest; of equals, the lowest number.
 *
 * It is a calendar: a disc waits unsorted in the list for its day, and only
 * today's discs are sorted, in a heap. The length of a day follows the pace of
 * events. A poor length costs time, and never changes the order.
 */
export class Queue {
  private readonly times: Float64Array;
  private readonly today: Heap;
  /** Links of the lists. The discs come first, then an end, then the days. */
  private readonly next: Int32Array;
  private readonly previous: Int32Array;
  private readonly end: number;
  /** The list after the last day holds everything later. */
  private readonly days: number;
  private day = 0;
  private start = 0;
  private daysPerSecond = 0;
  private changes = 0;

  constructor(count: number) {
    // An empty world still needs a first disc, whose time never comes.
    this.end = Math.max(1, count);
    this.days = DAYS_PER_DISC * this.end + 64;
    this.times = new Float64Array(this.end).fill(Infinity);
    this.today = new Heap(this.times);
    this.next = new Int32Array(this.end + this.days + 2);
    this.previous = new Int32Array(this.end + 1);
    this.refile();
  }

  first(): number {
    if (this.changes > CHANGES_PER_DAY * this.days) this.startCalendar();
    if (this.today.size === 0) this.turnToBusyDay();
    return this.today.first();
  }

  timeOf(disc: number): number {
    return this.times[disc]!;
  }

  set(disc: number, time: number): void {
    const before = this.previous[disc]!;
    if (before === IN_HEAP) {
      this.today.remove(disc);
    } else {
      const after = this.next[disc]!;
      this.next[before] = after;
      this.previous[after] = before;
    }
    this.times[disc] = time;
    this.changes++;
    this.file(disc);
  }

  private file(disc: number): void {
    const { next, previous, days } = this;
    const day = (this.times[disc]! - this.start) * this.daysPerSecond;
    // Before the pace is known, an endless wait gives NaN, and joins the heap.
    if (day >= this.day + 1) {
      const list = this.end + 1 + (day < days ? day | 0 : days);
      const after = next[list]!;
      next[disc] = after;
      previous[after] = disc;
      next[list] = disc;
      previous[disc] = list;
    } else {
      previous[disc] = IN_HEAP;
      this.today.add(disc);
    }
  }

  private turnToBusyDay(): void {
    const { next, end } = this;
    while (++this.day < this.days) {
      let disc = next[end + 1 + this.day]!;
      if (disc === end) continue;
      for (; disc !== end; disc = next[disc]!) {
        this.previous[disc] = IN_HEAP;
        this.today.add(disc);
      }
      return;
    }
    this.startCalendar();
  }

  private startCalendar(): void {
    let soonest = Infinity;
    for (let disc = 0; disc < this.end; disc++) {
      soonest = Math.min(soonest, this.times[disc]!);
    }
    if (soonest > this.start) {
      this.daysPerSecond =
        this.changes / CHANGES_PER_DAY / (soonest - this.start);
    }
    this.start = soonest;
    this.refile();
  }

  private refile(): void {
    this.day = 0;
    this.changes = 0;
    this.today.size = 0;
    this.next.fill(this.end);
    for (let disc = 0; disc < this.end; disc++) this.file(disc);
  }
}
