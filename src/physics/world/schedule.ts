import type { Discs } from './discs.ts';
import { Grid } from './grid.ts';
import { keepTargets, secondsToLine, timeOfHit, wallAhead } from './predict.ts';
import { Queue } from './queue.ts';
import type { Box } from './scene.ts';

/** What a disc can hit, besides another disc. */
export const SIDE_WALL = -1;
const FLOOR_OR_CEILING = -2;

/** A search of an evenly filled grid finds fewer discs than this. */
const FAIR_SEARCH = 16;

/**
 * Keeps each disc's next event: its soonest hit, or before that a crossing into
 * another cell. A hit whose partner has since been deflected stays in the
 * queue, and when its time comes the disc looks again.
 */
export class Schedule {
  readonly queue: Queue;
  grid: Grid;
  private readonly discs: Discs;
  private readonly box: Box | undefined;
  private readonly hitTime: Float64Array;
  private readonly partner: Int32Array;
  /** Goes up with each new path, and so dates a prediction. */
  private readonly path: Int32Array;
  private readonly partnerPath: Int32Array;
  private readonly lastPartner: Int32Array;
  private readonly crossesColumn: Uint8Array;
  /** Discs searched beyond a fair number, and how many call for a new grid. */
  private waste = 0;
  private mostWaste = 0;

  constructor(discs: Discs, box: Box | undefined) {
    this.discs = discs;
    this.box = box;
    this.queue = new Queue(discs.count);
    this.grid = new Grid(discs, 0);
    this.hitTime = new Float64Array(discs.count);
    this.partner = new Int32Array(discs.count);
    this.path = new Int32Array(discs.count);
    this.partnerPath = new Int32Array(discs.count);
    this.lastPartner = new Int32Array(discs.count).fill(SIDE_WALL);
    this.crossesColumn = new Uint8Array(discs.count);
  }

  planAll(now: number): void {
    this.waste = 0;
    for (let disc = 0; disc < this.discs.count; disc++) this.plan(disc, now);
    // If even a new grid is crowded, wait longer before trying another.
    this.mostWaste = 4 * (this.waste + FAIR_SEARCH * this.discs.count);
    this.waste = 0;
  }

  /** Lays a new grid once the discs have left the places that this one suited. */
  renewIfCrowded(now: number): void {
    if (this.waste <= this.mostWaste) return;
    this.grid = new Grid(this.discs, now);
    this.planAll(now);
  }

  partnerOf(disc: number): number {
    return this.partner[disc]!;
  }

  /** Deals with the disc's event unless it is a hit, and says whether it is. */
  passUnlessHit(disc: number, now: number): boolean {
    if (now < this.hitTime[disc]!) {
      this.cross(disc, now);
      return false;
    }
    if (!this.isStale(disc)) return true;
    this.plan(disc, now);
    return false;
  }

  /** Voids every hit foreseen on the disc's old path. */
  redirect(disc: number): void {
    if (!this.discs.isFixed(disc)) this.path[disc]!++;
  }

  recordHit(disc: number, partner: number): void {
    this.lastPartner[disc] = partner;
  }

  /** Finds a disc's next event from scratch. A fixed one waits to be found. */
  plan(disc: number, now: number): void {
    if (this.discs.isFixed(disc)) return;
    this.hitTime[disc] = Infinity;
    this.partner[disc] = SIDE_WALL;
    if (this.box) this.aimAtWall(disc, this.box);
    this.search(disc, 0, 0);
    this.enqueue(disc, now);
  }

  private isStale(disc: number): boolean {
    const partner = this.partner[disc]!;
    return partner >= 0 && this.path[partner] !== this.partnerPath[disc];
  }

  private cross(disc: number, now: number): void {
    const sideways = this.crossesColumn[disc] === 1;
    const velocity = sideways ? this.discs.vx(disc) : this.discs.vy(disc);
    const step = velocity > 0 ? 1 : -1;
    const stepX = sideways ? step : 0;
    const stepY = sideways ? 0 : step;
    this.grid.move(disc, stepX, stepY);
    this.search(disc, stepX, stepY);
    this.enqueue(disc, now);
  }

  private aimAtWall(disc: number, { width, height }: Box): void {
    const { discs } = this;
    const radius = discs.radius(disc);
    const vx = discs.vx(disc);
    const vy = discs.vy(disc);
    const toX = secondsToLine(discs.x(disc), vx, wallAhead(vx, radius, width));
    const toY = secondsToLine(discs.y(disc), vy, wallAhead(vy, radius, height));
    this.hitTime[disc] = discs.since(disc) + Math.min(toX, toY);
    this.partner[disc] = toX <= toY ? SIDE_WALL : FLOOR_OR_CEILING;
  }

  private search(disc: number, stepX: number, stepY: number): void {
    const { discs, grid } = this;
    const count = grid.gather(disc, stepX, stepY);
    const targets = keepTargets(discs, disc, grid.found, count);
    for (let index = 0; index < targets; index++) {
      const other = grid.found[index]!;
      const time = timeOfHit(discs, disc, other);
      if (time >= this.hitTime[disc]! || this.justMet(disc, other)) continue;
      this.hitTime[disc] = time;
      this.partner[disc] = other;
      this.partnerPath[disc] = this.path[other]!;
    }
    this.waste = Math.max(0, this.waste + count - FAIR_SEARCH);
  }

  /** Straight paths cannot meet twice, though rounding may say that they do. */
  private justMet(disc: number, other: number): boolean {
    return (
      this.lastPartner[disc] === other &&
      (this.lastPartner[other] === disc || this.discs.isFixed(other))
    );
  }

  private enqueue(disc: number, now: number): void {
    const { discs, grid } = this;
    const vx = discs.vx(disc);
    const vy = discs.vy(disc);
    const toX = secondsToLine(discs.x(disc), vx, grid.xAhead(disc, vx));
    const toY = secondsToLine(discs.y(disc), vy, grid.yAhead(disc, vy));
    const crossing = discs.since(disc) + Math.min(toX, toY);
    this.crossesColumn[disc] = +(toX <= toY);
    this.queue.set(
      disc,
      Math.max(now, Math.min(crossing, this.hitTime[disc]!)),
    );
  }
}
