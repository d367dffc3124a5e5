import type { Discs } from './discs.ts';

/** A closing speed this small, as a fraction of the speeds, is rounding. */
const DUST = 1e-14;

/**
 * Whether two discs, B at (dx, dy) from A, close by more than rounding. Both
 * prediction and impact ask this, so that no hit is foreseen and then declined
 * for ever.
 */
export function areClosing(
  discs: Discs,
  a: number,
  b: number,
  dx: number,
  dy: number,
): boolean {
  const closing =
    dx * (discs.vx(a) - discs.vx(b)) + dy * (discs.vy(a) - discs.vy(b));
  const size =
    Math.abs(dx * (discs.vx(a) + discs.vx(b))) +
    Math.abs(dy * (discs.vy(a) + discs.vy(b)));
  return closing > DUST * size;
}

/**
 * Keeps, of the first `count` discs in `others`, those that this one is heading
 * into, and returns how many. Most are misses, and a branch on each would be
 * guessed wrong so often as to cost more than the arithmetic.
 */
export function keepTargets(
  discs: Discs,
  disc: number,
  others: Int32Array,
  count: number,
): number {
  const x = discs.x(disc);
  const y = discs.y(disc);
  const ownVx = discs.vx(disc);
  const ownVy = discs.vy(disc);
  const since = discs.since(disc);
  const radius = discs.radius(disc);
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const other = others[index]!;
    const otherVx = discs.vx(other);
    const otherVy = discs.vy(other);
    const lag = discs.since(other) - since;
    const ownLag = (lag + Math.abs(lag)) * 0.5;
    const dx = discs.x(other) + otherVx * (ownLag - lag) - (x + ownVx * ownLag);
    const dy = discs.y(other) + otherVy * (ownLag - lag) - (y + ownVy * ownLag);
    const vx = ownVx - otherVx;
    const vy = ownVy - otherVy;
    const reach = radius + discs.radius(other);
    const ahead = dx * vx + dy * vy;
    const aside = dx * vy - dy * vx;
    const inLine = aside * aside < reach * reach * (vx * vx + vy * vy);
    others[kept] = other;
    kept += +inLine & +(ahead > 0);
  }
  return kept;
}

export function timeOfHit(discs: Discs, a: number, b: number): number {
  const start = Math.max(discs.since(a), discs.since(b));
  const dx = discs.xAt(b, start) - discs.xAt(a, start);
  const dy = discs.yAt(b, start) - discs.yAt(a, start);
  const vx = discs.vx(a) - discs.vx(b);
  const vy = discs.vy(a) - discs.vy(b);
  const reach = discs.radius(a) + discs.radius(b);

  // These three lengths are each multiplied by the relative speed.
  const ahead = dx * vx + dy * vy;
  const aside = dx * vy - dy * vx;
  const halfChordSquared = reach * reach * (vx * vx + vy * vy) - aside * aside;
  if (halfChordSquared <= 0 || !areClosing(discs, a, b, dx, dy))
    return Infinity;

  const clearance = Math.max(0, dx * dx + dy * dy - reach * reach);
  return start + clearance / (ahead + Math.sqrt(halfChordSquared));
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
  return velocity > 0 ? size - radius : radius;
}
