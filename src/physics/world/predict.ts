import type { Cells } from './cells.ts';
import type { Discs } from './discs.ts';
import { INTEGER, NUMBER, PLAN } from './records.ts';

const { X, Y, VX, VY, SINCE, RADIUS, INERTIA, RECORD } = NUMBER;
const { PATH, NEXT_IN_CELL } = INTEGER;
const { PARTNER, PARTNER_PATH, LAST_PARTNER, PLAN_SIZE, HIT_TIME_STRIDE } =
  PLAN;

/** A closing speed this small, as a fraction of the speeds, is rounding. */
const ROUNDING_ERROR = 1e-14;

/** In a branch not yet taken, V8 would look up the global with a slow call. */
const INFINITY = Infinity;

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
  return (
    xA - xB + (yA - yB) >
    ROUNDING_ERROR * (Math.abs(xA + xB) + Math.abs(yA + yB))
  );
}

/** Seconds to reach the line that lies ahead; negative if just past it. */
export function secondsToLine(
  position: number,
  velocity: number,
  line: number,
): number {
  return velocity === 0 ? INFINITY : (line - position) / velocity;
}

/** Where a disc's centre is when it touches the wall that it is heading for. */
export function wallAhead(
  velocity: number,
  radius: number,
  size: number,
): number {
  // Arithmetic, because a branch here would be guessed wrong half the time.
  const onwards = +(velocity > 0);
  return onwards * size + (0.5 - onwards) * radius * 2;
}

/** Each disc's soonest hit on the discs that it has been shown. */
export class Forecast {
  private readonly discs: Discs;

  constructor(discs: Discs) {
    this.discs = discs;
  }

  partnerOf(disc: number): number {
    return this.discs.plans[PLAN_SIZE * disc + PARTNER]!;
  }

  /** Whether the partner has been deflected since the hit was foreseen. */
  isStale(disc: number): boolean {
    const { integers, plans } = this.discs;
    const partner = plans[PLAN_SIZE * disc + PARTNER]!;
    return (
      integers[2 * RECORD * partner + PATH] !==
      plans[PLAN_SIZE * disc + PARTNER_PATH]
    );
  }

  /** Voids every hit foreseen on the disc's old path. */
  redirect(disc: number): void {
    this.discs.integers[2 * RECORD * disc + PATH]!++;
  }

  forget(disc: number): void {
    this.discs.hitTimes[HIT_TIME_STRIDE * disc] = Infinity;
  }

  /** A wall is a negative `partner`. */
  recordHit(disc: number, partner: number): void {
    this.discs.plans[PLAN_SIZE * disc + LAST_PARTNER] = partner;
  }

  /**
   * Tries the discs just `listed` and the rest of their cells, and returns how
   * many that was. This is `timeOfImpact` with no square root for a miss. It
   * counts from the later of the pair's last collisions, so that the answer does
   * not depend on when it is asked.
   */
  consider(disc: number, cells: Cells, listed: number): number {
    const { numbers, integers, plans, hitTimes } = this.discs;
    const { found } = cells;
    const own = RECORD * disc;
    const x = numbers[own + X]!;
    const y = numbers[own + Y]!;
    const ownVx = numbers[own + VX]!;
    const ownVy = numbers[own + VY]!;
    const since = numbers[own + SINCE]!;
    const radius = numbers[own + RADIUS]!;
    let count = listed;
    for (let index = 0; index < count; index++) {
      const other = found[index]!;
      const its = RECORD * other;
      // This is `cells.listNext`, with the record already read.
      const next = integers[2 * its + NEXT_IN_CELL]!;
      found[count] = next;
      count += +(next >= 0);
      const otherVx = numbers[its + VX]!;
      const otherVy = numbers[its + VY]!;
      const otherSince = numbers[its + SINCE]!;
      const lag = otherSince - since;
      // The larger of lag and 0, without a branch.
      const coast = (lag + Math.abs(lag)) * 0.5;
      const dx =
        numbers[its + X]! + otherVx * (coast - lag) - (x + ownVx * coast);
      const dy =
        numbers[its + Y]! + otherVy * (coast - lag) - (y + ownVy * coast);
      const vx = ownVx - otherVx;
      const vy = ownVy - otherVy;
      const reach = radius + numbers[its + RADIUS]!;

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
      if (time >= hitTimes[HIT_TIME_STRIDE * disc]!) continue;
      // Straight paths cannot meet twice, though rounding may say that they do.
      const justMet =
        plans[PLAN_SIZE * disc + LAST_PARTNER]! === other &&
        (plans[PLAN_SIZE * other + LAST_PARTNER]! === disc ||
          numbers[its + INERTIA]! === INFINITY);
      if (justMet) continue;
      if (!areClosing(ownVx * dx, ownVy * dy, otherVx * dx, otherVy * dy))
        continue;
      hitTimes[HIT_TIME_STRIDE * disc] = time;
      plans[PLAN_SIZE * disc + PARTNER] = other;
      plans[PLAN_SIZE * disc + PARTNER_PATH] = integers[2 * its + PATH]!;
    }
    return count;
  }
}
