import type { Discs } from './discs.ts';
import { Grid } from './grid.ts';
import { secondsToLine, wallAhead, type Forecast } from './predict.ts';
import { Queue } from './queue.ts';
import type { Box } from './scene.ts';

// The kinds of event. Along y, a crossing or a wall is the next number up.
const DISC = 0;
const CROSSING = 1;
const WALL = 3;

/** A search of an evenly filled grid finds fewer discs than this. */
const FAIR_SEARCH = 16;

/**
 * Keeps each disc's next event: a hit on a disc or a wall, or a crossing into
 * another cell. A hit whose partner has since been deflected stays in the
 * queue, and when its time comes the disc looks again.
 */
export class Schedule {
  /** The time of the event in hand. */
  now = 0;
  grid: Grid;
  private readonly discs: Discs;
  private readonly box: Box | undefined;
  private readonly forecast: Forecast;
  private readonly queue: Queue;
  private readonly kinds: Uint8Array;
  private edgeTime = 0;
  /** Discs searched beyond a fair number, and how many call for a new grid. */
  private waste = 0;
  private mostWaste = 0;

  constructor(discs: Discs, box: Box | undefined, forecast: Forecast) {
    this.discs = discs;
    this.box = box;
    this.forecast = forecast;
    this.queue = new Queue(discs.count);
    this.grid = new Grid(discs, 0);
    this.kinds = new Uint8Array(discs.count);
  }

  /** Works through the lesser events, and returns the next disc to hit, if any. */
  nextHitBy(limit: number): number | undefined {
    const { queue, forecast } = this;
    for (;;) {
      if (this.waste > this.mostWaste) this.renewGrid();
      const disc = queue.first();
      const time = queue.timeOf(disc);
      if (time > limit) return undefined;
      this.now = time;
      const kind = this.kinds[disc]!;
      if (kind >= WALL) return disc;
      if (kind !== DISC) this.cross(disc, kind === CROSSING);
      else if (forecast.isStale(disc)) this.plan(disc);
      else return disc;
    }
  }

  /** The axis along which the disc is about to hit a wall, if it is. */
  wallOf(disc: number): 'x' | 'y' | undefined {
    const kind = this.kinds[disc]!;
    if (kind < WALL) return undefined;
    return kind === WALL ? 'x' : 'y';
  }

  /** Fixed discs make no plans, and wait to be found. */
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
    this.search(disc, 0, 0);
    this.enqueue(disc);
  }

  /** The discs have left the places that the old one suited. */
  private renewGrid(): void {
    this.grid = new Grid(this.discs, this.now);
    this.planAll();
  }

  private cross(disc: number, sideways: boolean): void {
    const velocity = sideways ? this.discs.vx(disc) : this.discs.vy(disc);
    const step = 2 * +(velocity > 0) - 1;
    const stepX = sideways ? step : 0;
    const stepY = sideways ? 0 : step;
    this.grid.move(disc, stepX, stepY);
    this.search(disc, stepX, stepY);
    this.enqueue(disc);
  }

  private search(disc: number, stepX: number, stepY: number): void {
    const count = this.grid.gather(disc, stepX, stepY);
    this.forecast.consider(disc, this.grid.found, count);
    this.waste = Math.max(0, this.waste + count - FAIR_SEARCH);
  }

  private enqueue(disc: number): void {
    const edge = this.findEdge(disc);
    const { edgeTime, now } = this;
    const hit = this.forecast.timeOf(disc);
    const time = hit < edgeTime ? hit : edgeTime;
    this.kinds[disc] = hit < edgeTime ? DISC : edge;
    this.queue.set(disc, time > now ? time : now);
  }

  /** Which line or wall the disc reaches first. Sets `edgeTime` to when. */
  private findEdge(disc: number): number {
    const { discs, grid, box } = this;
    const vx = discs.vx(disc);
    const vy = discs.vy(disc);
    let lineX = grid.xAhead(disc, vx);
    let lineY = grid.yAhead(disc, vy);
    let kindX = CROSSING;
    let kindY = CROSSING + 1;
    if (box) {
      const wallX = wallAhead(vx, discs.radius(disc), box.width);
      const wallY = wallAhead(vy, discs.radius(disc), box.height);
      // The line lies beyond the wall, whichever way the disc is going.
      if (+(lineX > wallX) === +(vx > 0)) {
        lineX = wallX;
        kindX = WALL;
      }
      if (+(lineY > wallY) === +(vy > 0)) {
        lineY = wallY;
        kindY = WALL + 1;
      }
    }
    const toX = secondsToLine(discs.x(disc), vx, lineX);
    const toY = secondsToLine(discs.y(disc), vy, lineY);
    const sideways = toX <= toY;
    this.edgeTime = discs.since(disc) + (sideways ? toX : toY);
    return sideways ? kindX : kindY;
  }
}
