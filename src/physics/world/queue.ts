/**
 * One time for each disc, and which is soonest; of equals, the lowest number.
 * It is a knock-out tournament, so it needs no tuning to a scene's time scale.
 */
export class Queue {
  private readonly leaves: number;
  private readonly times: Float64Array;
  /** Node n is the match between nodes 2n and 2n + 1. Node 1 is the final. */
  private readonly winners: Int32Array;

  constructor(count: number) {
    this.leaves = 2 ** Math.ceil(Math.log2(Math.max(1, count)));
    this.times = new Float64Array(this.leaves).fill(Infinity);
    this.winners = new Int32Array(2 * this.leaves);
    for (let node = 2 * this.leaves - 1; node > 0; node--) {
      this.winners[node] =
        node >= this.leaves ? node - this.leaves : this.winners[2 * node]!;
    }
  }

  first(): number {
    return this.winners[1]!;
  }

  timeOf(disc: number): number {
    return this.times[disc]!;
  }

  set(disc: number, time: number): void {
    const { times, winners } = this;
    times[disc] = time;
    for (let node = (this.leaves + disc) >> 1; node > 0; node >>= 1) {
      const left = winners[2 * node]!;
      const right = winners[2 * node + 1]!;
      // Arithmetic, because a processor would guess a branch wrong half the time.
      const winner = left + ((right - left) & -+(times[right]! < times[left]!));
      if (winner === winners[node] && winner !== disc) return;
      winners[node] = winner;
    }
  }
}
