import type { Discs } from './discs.ts';

// Travel is the closing speed times the time since the last hit, in radii, so
// neither guard depends on the units or on the frame.
const COLLAPSE_TRAVEL = 1e-3;
const COLLAPSE_HITS = 16;
const JAM_TRAVEL = 1e-6;
const JAM_HITS = 1_000_000;
/** A rack of touching balls takes many instant hits to break, and is no jam. */
const JAM_HITS_PER_DISC = 20;

/** Watches for the two ways in which endless hits can fit into a finite time. */
export class Guard {
  private readonly discs: Discs;
  /** Each disc's run of hits on free discs with next to no travel between. */
  private readonly streak: Uint8Array;
  private tightHits = 0;

  constructor(discs: Discs) {
    this.discs = discs;
    this.streak = new Uint8Array(discs.count);
  }

  /** Notes a hit on a free disc. Call it before moving the disc there. */
  watch(disc: number, now: number, speed: number, byFreeDisc: boolean): void {
    const { discs, streak } = this;
    const travel = (speed * (now - discs.since(disc))) / discs.radius(disc);
    if (travel >= COLLAPSE_TRAVEL) streak[disc] = 0;
    else if (byFreeDisc && streak[disc]! <= COLLAPSE_HITS) streak[disc]!++;

    if (travel < JAM_TRAVEL) this.tightHits++;
    else if (this.tightHits > 0) this.tightHits--;
  }

  /** In a collapse, hits turn elastic until the cluster has opened a little. */
  isCollapsing(disc: number): boolean {
    return this.streak[disc]! > COLLAPSE_HITS;
  }

  /** Rigid balls with no room to move have no next state to compute. */
  checkNotJammed(disc: number, now: number): void {
    if (this.tightHits <= JAM_HITS + JAM_HITS_PER_DISC * this.discs.count)
      return;
    throw new RangeError(
      `balls[${disc}] is jammed at t = ${now}: it keeps colliding with no room to move. Leave a gap between it and the walls or balls that hold it`,
    );
  }
}
