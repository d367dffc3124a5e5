import { Heap } from './heap.ts';

// A disc's entry is four integers long, and its time fills the first two.
const NEXT = 2;
/** Holds the place of the link that leads to the disc, `IN_HEAP` or `UNFILED`. */
const PREVIOUS = 3;
const IN_HEAP = -1;
const UNFILED = -2;

const DAYS_PER_DISC = 6;
const MOST_DAYS = 16_384;
/** A day with more discs than this goes into the heap. */
const MOST_UNSORTED = 8;

/**
 * One time for each disc, and which is soonest; of equals, the lowest number.
 *
 * It is a calendar: a disc waits unsorted in the list for its day, and only a
 * crowded day is sorted, in a heap. The length of a day follows the pace of
 * events, at one update a day. A poor length costs time, and never changes the
 * order.
 *
 * The calendar is short, so that it stays in the processor's cache. A disc that
 * is due after its end is left unfiled until the next calendar starts.
 */
export class Queue {
  /**
   * A disc's time is at `2 * disc`. Write it and then call `update`: as an
   * argument, V8 would allocate it.
   */
  readonly times: Float64Array;
  /** The same memory: the discs' entries, one for `end`, then a link a day. */
  private readonly links: Int32Array;
  /** A bit for each day's link, set if it leads to a disc. */
  private readonly busy: Int32Array;
  private readonly heap: Heap;
  /** The disc that ends every list. */
  private readonly end: number;
  /** A day is identified by the index of its link. The last is busy but empty, to stop a search. */
  private readonly firstDay: number;
  private readonly lastDay: number;
  /** Anything sooner is in the heap. */
  private today = 0;
  private start = 0;
  private daysPerSecond = 0;
  private updates = 0;
  /** After so many, the pace is measured again and a new calendar starts. */
  private mostUpdates: number;
  private listedUntil = 0;

  constructor(count: number) {
    // An empty world still needs a first disc, whose time never comes.
    this.end = Math.max(1, count);
    this.firstDay = 4 * (this.end + 1);
    const days = Math.min(MOST_DAYS, DAYS_PER_DISC * this.end + 64);
    this.lastDay = this.firstDay + days;
    this.mostUpdates = days;
    this.links = new Int32Array(this.lastDay + 1);
    this.times = new Float64Array(this.links.buffer, 0, 2 * this.end);
    this.times.fill(Infinity);
    this.busy = new Int32Array((this.lastDay >> 5) + 1);
    this.heap = new Heap(this.times);
    this.refile();
  }

  first(): number {
    if (this.updates > this.mostUpdates) this.startCalendar();
    if (this.heap.size > 0) return this.heap.first();
    const { links, times, end } = this;
    this.today = this.firstBusyDay();
    if (this.today === this.lastDay) return this.sortToday();
    let soonest = links[this.today]!;
    let disc = links[4 * soonest + NEXT]!;
    for (let seen = 1; disc !== end; seen++) {
      if (seen === MOST_UNSORTED) return this.sortToday();
      // Arithmetic, because a branch here would be guessed wrong half the time.
      const time = times[2 * disc]!;
      const least = times[2 * soonest]!;
      const precedes = +(time < least) | (+(time <= least) & +(disc < soonest));
      soonest += Math.imul(precedes, disc - soonest);
      disc = links[4 * disc + NEXT]!;
    }
    return soonest;
  }

  /** Whether the days of the last `listDays` are over. */
  get isPastListed(): boolean {
    return this.today >= this.listedUntil;
  }

  /** Lists one disc from each of the next days that has any. Returns how many. */
  listDays(into: Int32Array, days: number): number {
    const { links, end, today } = this;
    this.listedUntil = today + days;
    const until = Math.min(this.listedUntil, this.lastDay);
    let count = 0;
    for (let day = today; day < until; day++) {
      const disc = links[day]!;
      into[count] = disc;
      count += +(disc !== end);
    }
    return count;
  }

  /** Adds to a list the disc that follows a listed one in its day, if any. */
  listNext(disc: number, into: Int32Array, count: number): number {
    const next = this.links[4 * disc + NEXT]!;
    into[count] = next;
    return count + +(next !== this.end);
  }

  update(disc: number): void {
    const { links } = this;
    const link = links[4 * disc + PREVIOUS]!;
    if (link === IN_HEAP) {
      this.heap.remove(disc);
    } else if (link !== UNFILED) {
      const after = links[4 * disc + NEXT]!;
      links[link] = after;
      links[4 * after + PREVIOUS] = link;
      // Unless this empties a day, it clears no bit of word 0, which is in the cache.
      const emptied = +(after === this.end) & +(link >= this.firstDay);
      this.busy[(link >> 5) & (0 - emptied)]! &= ~(emptied << (link & 31));
    }
    this.updates++;
    this.file(disc);
  }

  private file(disc: number): void {
    const { links, lastDay } = this;
    const wait = this.times[2 * disc]! - this.start;
    const date = this.firstDay + wait * this.daysPerSecond;
    // Before the pace is known, an endless wait gives NaN, and joins the heap.
    if (date >= lastDay) {
      links[4 * disc + PREVIOUS] = UNFILED;
    } else if (date >= this.today) {
      const day = date | 0;
      const after = links[day]!;
      links[4 * disc + NEXT] = after;
      links[4 * after + PREVIOUS] = 4 * disc + NEXT;
      links[day] = disc;
      links[4 * disc + PREVIOUS] = day;
      this.busy[day >> 5]! |= 1 << (day & 31);
    } else {
      this.addToHeap(disc);
    }
  }

  private addToHeap(disc: number): void {
    this.links[4 * disc + PREVIOUS] = IN_HEAP;
    this.heap.add(disc);
  }

  /** With the heap empty, some day from today on must hold a disc. */
  private firstBusyDay(): number {
    const { busy, today } = this;
    let word = today >> 5;
    let bits = busy[word]! & (-1 << (today & 31));
    while (bits === 0) bits = busy[++word]!;
    const lowestBit = bits & (~bits + 1);
    return 32 * word + 31 - Math.clz32(lowestBit);
  }

  private sortToday(): number {
    const { links, end } = this;
    if (this.today === this.lastDay) {
      this.startCalendar();
    } else {
      let disc = links[this.today++]!;
      for (; disc !== end; disc = links[4 * disc + NEXT]!) this.addToHeap(disc);
    }
    return this.heap.first();
  }

  private startCalendar(): void {
    const { times, end } = this;
    let soonest = Infinity;
    for (let disc = 0; disc < end; disc++) {
      if (times[2 * disc]! < soonest) soonest = times[2 * disc]!;
    }
    if (soonest > this.start) {
      this.daysPerSecond = this.updates / (soonest - this.start);
    }
    this.start = soonest;
    this.refile();
    // A large heap is slow to build again, as when a rack breaks in one instant.
    this.mostUpdates = Math.max(
      this.lastDay - this.firstDay,
      DAYS_PER_DISC * this.heap.size,
    );
  }

  /** The first day goes straight to the heap, so the soonest disc is there. */
  private refile(): void {
    this.today = this.firstDay + 1;
    this.updates = 0;
    this.heap.size = 0;
    this.links.fill(this.end, this.firstDay);
    this.busy.fill(0, this.firstDay >> 5);
    this.busy[this.lastDay >> 5] = 1 << (this.lastDay & 31);
    this.listedUntil = 0;
    for (let disc = 0; disc < this.end; disc++) this.file(disc);
  }
}
