import type { Discs } from './discs.ts';
import { Grid } from './grid.ts';
import { secondsToLine, wallAhead, type Forecast } from './predict.ts';
import { FEWEST_TO_PREFETCH, Prefetch } from './prefetch.ts';
import { Queue } from './queue.ts';
import { EVENT_KIND, NUMBER, PLAN } from './records.ts';
import type { Box } from './scene.ts';

const { X, Y, VX, VY, SINCE, RADIUS, RECORD } = NUMBER;
const { EVENT, COLUMN, ROW, PLAN_SIZE, HIT_TIME_STRIDE } = PLAN;
const { CROSSING_Y, WALL_X, WALL_Y, DISC } = EVENT_KIND;

/** A search of an evenly filled grid finds fewer discs than this. */
const FAIR_SEARCH = 16;

/**
 * Keeps each disc's next event: a hit on a disc or a wall, or a crossing into
 * another cell. A hit whose partner has since been deflected stays in the
 * queue, and when its time comes the disc looks again.
 */
export class Schedule {
  /** The time of the current event. */
  now = 0;
  grid: Grid;
  private readonly discs: Discs;
  private readonly box: Box | undefined;
  private readonly forecast: Forecast;
  private readonly queue: Queue;
  private readonly prefetch: Prefetch | undefined;
  /** Indexing picks one of several times with no branch to guess. */
  private readonly choices = new Float64Array(4);
  /** Discs searched beyond a fair number, and how many call for a new grid. */
  private waste = 0;
  private mostWaste = 0;

  constructor(discs: Discs, box: Box | undefined, forecast: Forecast) {
    this.discs = discs;
    this.box = box;
    this.forecast = forecast;
    this.queue = new Queue(discs.count);
    this.grid = new Grid(discs, 0);
    this.prefetch =
      discs.count >= FEWEST_TO_PREFETCH
        ? new Prefetch(discs, this.queue)
        : undefined;
  }

  /** Works through the events that are not hits, and returns the next disc to hit, if any. */
  nextHitBy(limit: number): number | undefined {
    const { queue, forecast, prefetch } = this;
    for (;;) {
      if (this.waste > this.mostWaste) this.renewGrid();
      if (prefetch !== undefined && queue.isPastListed) prefetch.run(this.grid);
      const disc = queue.first();
      const time = queue.times[2 * disc]!;
      if (time > limit) return undefined;
      this.now = time;
      const kind = this.discs.plans[PLAN_SIZE * disc + EVENT]!;
      if (kind < WALL_X) this.cross(disc, kind);
      else if (kind === DISC && forecast.isStale(disc)) this.plan(disc);
      else return disc;
    }
  }

  /** The axis along which the disc is about to hit a wall, if it is. */
  wallOf(disc: number): 'x' | 'y' | undefined {
    const kind = this.discs.plans[PLAN_SIZE * disc + EVENT]!;
    if (kind === DISC) return undefined;
    return kind === WALL_X ? 'x' : 'y';
  }

  /** Fixed discs have no events: the free discs find them. */
  planAll(): void {
    const { discs } = this;
    this.waste = 0;
    for (let disc = 0; disc < discs.count; disc++) {
      if (!discs.isFixed(disc)) this.plan(disc);
    }
    // If even a new grid is crowded, wait longer before trying another.
    this.mostWaste = 4 * (this.waste + FAIR_SEARCH * discs.count);
    this.waste = 0;
  }

  /** Finds a free disc's next event from scratch. */
  plan(disc: number): void {
    this.forecast.forget(disc);
    this.search(disc, this.grid.gather(disc));
    this.enqueue(disc);
  }

  /** For when the discs have moved so far that the old grid is crowded. */
  private renewGrid(): void {
    this.grid = new Grid(this.discs, this.now);
    this.planAll();
  }

  private cross(disc: number, kind: number): void {
    const step = 2 * (kind & 1) - 1;
    const stepY = Math.imul(step, kind >> 1);
    this.search(disc, this.grid.move(disc, step - stepY, stepY));
    this.enqueue(disc);
  }

  private search(disc: number, listed: number): void {
    const count =
      listed && this.forecast.consider(disc, this.grid.cells, listed);
    this.waste = Math.max(0, this.waste + count - FAIR_SEARCH);
  }

  /** Queues the soonest of the hit foreseen and the lines or walls ahead. */
  private enqueue(disc: number): void {
    const { grid, box, choices, now } = this;
    const { numbers, plans, hitTimes } = this.discs;
    const own = RECORD * disc;
    const vx = numbers[own + VX]!;
    const vy = numbers[own + VY]!;
    const east = +(vx > 0);
    const north = +(vy > 0);
    let lineX = grid.xs[plans[PLAN_SIZE * disc + COLUMN]! + east]!;
    let lineY = grid.ys[plans[PLAN_SIZE * disc + ROW]! + north]!;
    let kindX = east;
    let kindY = CROSSING_Y + north;
    if (box !== undefined) {
      const wallX = wallAhead(vx, numbers[own + RADIUS]!, box.width);
      const wallY = wallAhead(vy, numbers[own + RADIUS]!, box.height);
      // The line lies beyond the wall, whichever way the disc is going.
      if (+(lineX > wallX) === east) {
        lineX = wallX;
        kindX = WALL_X;
      }
      if (+(lineY > wallY) === north) {
        lineY = wallY;
        kindY = WALL_Y;
      }
    }
    const timeX =
      numbers[own + SINCE]! + secondsToLine(numbers[own + X]!, vx, lineX);
    const timeY =
      numbers[own + SINCE]! + secondsToLine(numbers[own + Y]!, vy, lineY);
    const hitTime = hitTimes[HIT_TIME_STRIDE * disc]!;
    choices[0] = timeX;
    choices[1] = timeY;
    choices[2] = hitTime;
    choices[3] = hitTime;
    const alongY = +(timeY < timeX);
    const hitsFirst = +(hitTime < timeX) & +(hitTime < timeY);
    const time = choices[alongY + 2 * hitsFirst]!;
    const edge = kindX + Math.imul(alongY, kindY - kindX);
    plans[PLAN_SIZE * disc + EVENT] = edge | (DISC * hitsFirst);
    this.queue.times[2 * disc] = time > now ? time : now;
    this.queue.update(disc);
  }
}
