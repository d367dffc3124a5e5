import { GasRun, type GasFrame } from '../../physics/gas/gasRun.ts';
import type { GasSetup } from '../../physics/gas/gasScene.ts';
import type { Vec } from '../../physics/vec.ts';

export interface GasRequest {
  /** A new number starts the gas again. */
  runId: number;
  setup: GasSetup;
  until: number;
  /** Stop at the next collision of the disc nearest this point, or of any. */
  watch?: Vec | 'any';
}

/** A gas that cannot keep up is still drawn this often. */
const MOST_MILLISECONDS = 40;

/** Keeps the page's gases. It works only when asked, so an unwatched gas is free. */
export class GasHost {
  private readonly runs = new Map<number, { runId: number; run: GasRun }>();

  advance(id: number, { runId, setup, until, watch }: GasRequest): GasFrame {
    const held = this.runs.get(id);
    const run = held?.runId === runId ? held.run : new GasRun(setup);
    this.runs.set(id, { runId, run });
    run.setup = setup;
    if (until > run.time) run.release();
    if (watch) run.watch(watch);
    const deadline = performance.now() + MOST_MILLISECONDS;
    while (run.workTowards(until) && performance.now() < deadline);
    return run.frame();
  }

  forget(id: number): void {
    this.runs.delete(id);
  }
}
