import type { Ball } from '../ball.ts';
import { checkFinite } from '../check.ts';
import { Discs } from './discs.ts';
import { Guard } from './guard.ts';
import { Impacts, type Hit } from './impacts.ts';
import { checkNoOverlap } from './overlap.ts';
import { checkScene, type Box, type Scene } from './scene.ts';
import { Schedule, SIDE_WALL } from './schedule.ts';

/** Jumps from event to event. `createWorld` is its public face. */
export class Engine {
  /** Called after each collision. It may read the engine, but not advance it. */
  onHit: ((hit: Hit) => void) | undefined;
  private now = 0;
  private hits = 0;
  private readonly box: Box | undefined;
  private readonly discs: Discs;
  private readonly guard: Guard;
  private readonly impacts: Impacts;
  private readonly schedule: Schedule;

  constructor(scene: Scene) {
    checkScene(scene);
    const { balls, box, restitution = 1 } = scene;
    this.box = box && { width: box.width, height: box.height };
    this.discs = new Discs(balls);
    this.guard = new Guard(this.discs);
    this.impacts = new Impacts(this.discs, this.guard, restitution);
    this.schedule = new Schedule(this.discs, this.box);
    checkNoOverlap(this.discs, this.schedule.grid);
    this.schedule.planAll(0);
  }

  get time(): number {
    return this.now;
  }

  get collisions(): number {
    return this.hits;
  }

  /**
   * Runs up to and including `time`, and returns true. If that would take more
   * than `mostHits` collisions, it stops at the last of them and returns false.
   */
  advanceTo(time: number, mostHits = Infinity): boolean {
    checkFinite(time, 'time');
    if (time < this.now) {
      throw new RangeError(
        `time must be ${this.now} or later, not ${time}: a world runs forwards only`,
      );
    }
    const { schedule } = this;
    const { queue } = schedule;
    const lastHit = this.hits + mostHits;
    for (;;) {
      const disc = queue.first();
      const next = queue.timeOf(disc);
      if (next > time) break;
      if (schedule.passUnlessHit(disc, next)) {
        if (this.hits >= lastHit) return false;
        this.collide(disc, schedule.partnerOf(disc), next);
      }
      schedule.renewIfCrowded(next);
    }
    this.now = time;
    return true;
  }

  balls(): Ball[] {
    return Array.from({ length: this.discs.count }, (_, disc) =>
      this.discs.ballAt(disc, this.now),
    );
  }

  /** Writes x, y, x, y… in the order of the scene's balls. */
  samplePositions(into: Float32Array | Float64Array): void {
    this.discs.samplePositions(into, this.now);
  }

  sampleVelocities(into: Float32Array | Float64Array): void {
    this.discs.sampleVelocities(into);
  }

  private collide(disc: number, other: number, now: number): void {
    const { schedule, impacts } = this;
    this.now = now;
    this.guard.checkNotJammed(disc, now);

    const wall = other < 0;
    if (wall) impacts.hitWall(disc, other === SIDE_WALL, this.box!, now);
    const hit = wall || impacts.hitDisc(disc, other, now);
    if (hit) schedule.recordHit(disc, other);
    schedule.redirect(disc);
    if (!wall) {
      if (hit) schedule.recordHit(other, disc);
      schedule.redirect(other);
      schedule.plan(other, now);
    }
    schedule.plan(disc, now);

    if (!hit) return;
    this.hits++;
    this.onHit?.(impacts.describe(disc, other, now));
  }
}
