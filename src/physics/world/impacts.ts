import { bounce, reducedMass } from '../normalRule.ts';
import { scale, unit, vec, type Vec } from '../vec.ts';
import type { Discs } from './discs.ts';
import type { Guard } from './guard.ts';
import { areClosing, wallAhead } from './predict.ts';
import type { Box } from './scene.ts';

/** One collision. `a` and `b` are places in the scene's list of balls. */
export interface Hit {
  time: number;
  /** Of two balls, the earlier in the list. */
  a: number;
  b: number | 'wall';
  /** From A towards what it hit. */
  normal: Vec;
  /** The momentum that A gives along the normal. */
  impulse: number;
}

/** Carries out collisions, and can describe the last one. */
export class Impacts {
  private readonly discs: Discs;
  private readonly guard: Guard;
  private readonly restitution: number;
  private normalX = 0;
  private normalY = 0;
  /** The change in the closing speed. */
  private exchange = 0;

  constructor(discs: Discs, guard: Guard, restitution: number) {
    this.discs = discs;
    this.guard = guard;
    this.restitution = restitution;
  }

  /** A is free. Returns false for a graze that rounding had called a hit. */
  hitDisc(a: number, b: number, now: number): boolean {
    const { discs, guard } = this;
    const dx = discs.xAt(b, now) - discs.xAt(a, now);
    const dy = discs.yAt(b, now) - discs.yAt(a, now);
    const closing = areClosing(discs, a, b, dx, dy);
    if (closing) {
      // The rule is linear, so the normal need not be of length 1. Making it so
      // would round the same way in most hits, and energy would creep.
      this.normalX = dx;
      this.normalY = dy;
      const squared = dx * dx + dy * dy;
      const before = { a: this.normalPart(a), b: this.normalPart(b) };
      const speed = (before.a - before.b) / Math.sqrt(squared);

      const free = !discs.isFixed(b);
      guard.watch(a, now, speed, free);
      if (free) guard.watch(b, now, speed, true);
      const collapsing = guard.isCollapsing(a) || guard.isCollapsing(b);
      const restitution = collapsing ? 1 : this.restitution;

      const mass = { a: discs.inertia(a), b: discs.inertia(b) };
      const after = bounce(mass, before, restitution);
      this.exchange = (1 + restitution) * speed;
      this.push(a, now, (after.a - before.a) / squared);
      if (free) this.push(b, now, (after.b - before.b) / squared);
    } else {
      discs.coastTo(a, now);
      discs.coastTo(b, now);
    }
    return closing;
  }

  hitWall(disc: number, sideways: boolean, box: Box, now: number): void {
    const { discs } = this;
    const radius = discs.radius(disc);
    const vx = discs.vx(disc);
    const vy = discs.vy(disc);
    const speed = Math.abs(sideways ? vx : vy);
    this.guard.watch(disc, now, speed, false);
    this.normalX = sideways ? Math.sign(vx) : 0;
    this.normalY = sideways ? 0 : Math.sign(vy);
    this.exchange = 2 * speed;

    // Setting the disc on the wall keeps rounding from leaving it outside.
    const x = sideways
      ? wallAhead(vx, radius, box.width)
      : discs.xAt(disc, now);
    const y = sideways
      ? discs.yAt(disc, now)
      : wallAhead(vy, radius, box.height);
    discs.place(disc, x, y, now);
    discs.setVelocity(disc, sideways ? -vx : vx, sideways ? vy : -vy);
  }

  /** The collision just carried out. A negative `other` is a wall. */
  describe(disc: number, other: number, time: number): Hit {
    const { discs } = this;
    const wall = other < 0;
    const swap = !wall && other < disc;
    const mass = {
      a: discs.inertia(disc),
      b: wall ? Infinity : discs.inertia(other),
    };
    return {
      time,
      a: swap ? other : disc,
      b: wall ? 'wall' : Math.max(disc, other),
      normal: scale(unit(vec(this.normalX, this.normalY)), swap ? -1 : 1),
      impulse: reducedMass(mass) * this.exchange,
    };
  }

  private normalPart(disc: number): number {
    const { discs } = this;
    return discs.vx(disc) * this.normalX + discs.vy(disc) * this.normalY;
  }

  private push(disc: number, now: number, change: number): void {
    const { discs } = this;
    discs.coastTo(disc, now);
    discs.setVelocity(
      disc,
      discs.vx(disc) + change * this.normalX,
      discs.vy(disc) + change * this.normalY,
    );
  }
}
