import type { Discs } from './discs.ts';

/** A closing speed this small, as a fraction of the speeds, is rounding. */
const DUST = 1e-14;

/**
 * Whether two discs close by more than rounding, given each velocity times the
 * vector from A to B, part by part. Both prediction and impact ask this, so that
 * no hit is foreseen and then declined for ever.
 */
export function areClosing(
  xA: number,
  yA: number,
  xB: number,
  yB: number,
): boolean {
  return xA - xB + (yA - yB) > DUST * (Math.abs(xA + xB) + Math.abs(yA + yB));
}

/** Seconds to reach the line that lies ahead; negative if just past it. */
export function secondsToLine(
  position: number,
  velocity: number,
  line: number,
): number {
  return velocity === 0 ? Infinity : (line - position) / velocity;
}

/** Where a disc's centre is when it touches the wall that it is heading for. */
export function wallAhead(
  velocity: number,
  radius: number,
  size: number,
): number {
  // Arithmetic, because a branch here would be guessed wrong half the time.
  const onwards = +(velocity > 0);
  return onwards * size + (1 - 2 * onwards) * radius;
}

/** Each disc's soonest hit on the discs that it has been shown. */
export class Forecast {
  private readonly discs: Discs;
  private readonly times: Float64Array;
  private readonly partners: Int32Array;
  /** Goes up with each new path, and so dates a prediction. */
  private readonly path: Int32Array;
  private readonly partnerPath: Int32Array;
  private readonly lastPartner: Int32Array;

  constructor(discs: Discs) {
    this.discs = discs;
    this.times = new Float64Array(discs.count);
    this.partners = new Int32Array(discs.count);
    this.path = new Int32Array(discs.count);
    this.partnerPath = new Int32Array(discs.count);
    this.lastPartner = new Int32Array(discs.count).fill(-1);
  }

  timeOf(disc: number): number {
    return this.times[disc]!;
  }

  partnerOf(disc: number): number {
    return this.partners[disc]!;
  }

  /** Whether the partner has been deflected since the hit was foreseen. */
  isStale(disc: number): boolean {
    return this.path[this.partners[disc]!] !== this.partnerPath[disc];
  }

  /** Voids every hit foreseen on the disc's old path. */
  redirect(disc: number): void {
    this.path[disc]!++;
  }

  /** A wall is a negative `partner`. */
  recordHit(disc: number, partner: number): void {
    this.lastPartner[disc] = partner;
  }

  forget(disc: number): void {
    this.times[disc] = Infinity;
  }

  /**
   * Tries the first `count` of `others`. This is `timeOfImpact` with no square
   * root for a miss. It counts from the later of the pair's last collisions, so
   * that the answer does not depend on when it is asked.
   */
  consider(disc: number, others: Int32Array, count: number): void {
    const { discs } = this;
    const x = discs.x(disc);
    const y = discs.y(disc);
    const ownVx = discs.vx(disc);
    const ownVy = discs.vy(disc);
    const since = discs.since(disc);
    const radius = discs.radius(disc);
    for (let index = 0; index < count; index++) {
      const other = others[index]!;
      const otherVx = discs.vx(other);
      const otherVy = discs.vy(other);
      const otherSince = discs.since(other);
      const lag = otherSince - since;
      // The larger of lag and 0, without a branch.
      const coast = (lag + Math.abs(lag)) * 0.5;
      const dx = discs.x(other) + otherVx * (coast - lag) - (x + ownVx * coast);
      const dy = discs.y(other) + otherVy * (coast - lag) - (y + ownVy * coast);
      const vx = ownVx - otherVx;
      const vy = ownVy - otherVy;
      const reach = radius + discs.radius(other);

      // Ahead, aside and the half chord are each times the relative speed.
      const ahead = dx * vx + dy * vy;
      const aside = dx * vy - dy * vx;
      const halfChordSquared =
        reach * reach * (vx * vx + vy * vy) - aside * aside;
      // One branch for both tests: the processor often guesses it wrong.
      if ((+(halfChordSquared > 0) & +(ahead > 0)) === 0) continue;

      const clearance = dx * dx + dy * dy - reach * reach;
      const wait =
        clearance > 0 ? clearance / (ahead + Math.sqrt(halfChordSquared)) : 0;
      const time = (lag > 0 ? otherSince : since) + wait;
      if (time >= this.times[disc]! || this.justMet(disc, other)) continue;
      if (!areClosing(ownVx * dx, ownVy * dy, otherVx * dx, otherVy * dy))
        continue;
      this.times[disc] = time;
      this.partners[disc] = other;
      this.partnerPath[disc] = this.path[other]!;
    }
  }

  /** Straight paths cannot meet twice, though rounding may say that they do. */
  private justMet(disc: number, other: number): boolean {
    return (
      this.lastPartner[disc] === other &&
      (this.lastPartner[other] === disc || this.discs.isFixed(other))
    );
  }
}
