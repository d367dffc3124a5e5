import { createStore } from 'zustand/vanilla';
import type { GasFrame } from '../../physics/gas/gasRun.ts';
import { isSameGas } from '../../physics/gas/gasScene.ts';
import { secondsToSettle } from '../../physics/gas/theory.ts';
import type { Vec } from '../../physics/vec.ts';
import type { PlayerState, PlayerStore } from '../../player/lessonContext.ts';
import { connectGasHost } from './connectGasHost.ts';
import { PaceMeter } from './paceMeter.ts';
import { gasIn } from './parameters.ts';

export interface GasView {
  frame?: GasFrame;
  /** A recent frame, for graphs and numbers that need not flicker. */
  sample?: GasFrame;
  /** The share of its proper speed at which the clock runs. */
  pace: number;
  /** It is running ahead to a settled state. */
  skipping: boolean;
  problem?: string;
}

/** A clock that falls further behind than this gives up the lost time. */
const LONGEST_LAG = 0.1;
const SAMPLE_MILLISECONDS = 80;

let sessions = 0;

/**
 * Runs a lesson's gas, one request at a time. A gas has no timeline, so the
 * store's time says only this: −1 is a fresh gas, and 1 a settled one.
 */
export class GasSession {
  readonly view = createStore<GasView>(() => ({ pace: 1, skipping: false }));
  private readonly id = ++sessions;
  private store: PlayerStore | undefined;
  private runId = 0;
  private until = 0;
  private reached = 0;
  private watch: Vec | 'any' | undefined;
  private busy = false;
  private sampledAt = 0;
  private meter = new PaceMeter();

  /** Follows the store until the function returned is called. */
  follow(store: PlayerStore): () => void {
    this.store = store;
    this.restart(store.getState());
    const unsubscribe = store.subscribe((now, before) =>
      this.onChange(now, before),
    );
    return () => {
      unsubscribe();
      this.store = undefined;
      this.runId++;
      void connectGasHost().then(({ host }) => host.forget(this.id));
    };
  }

  /** One frame of playback has lasted so many seconds. */
  tick(seconds: number, rate: number): void {
    const state = this.store?.getState();
    if (!state?.playing) return;
    if (state.time === -1) return state.actions.advance(1);
    this.meter.note(seconds, rate, this.reached);
    this.until = Math.min(
      this.until + seconds * rate,
      this.reached + LONGEST_LAG,
    );
    void this.request();
  }

  /** Plays on to the next collision of the disc nearest a point, or of any. */
  catchHit(near: Vec | 'any'): void {
    const state = this.store?.getState();
    if (!state || this.view.getState().frame?.finished) return;
    this.watch = near;
    if (state.time === 1) state.actions.seek(0);
    state.actions.play();
  }

  private onChange(now: PlayerState, before: PlayerState): void {
    const rewound = now.time === -1 && before.time !== -1;
    const changed = now.step !== before.step || !this.canCarryOn(now, before);
    if (rewound || changed) return this.restart(now);
    if (now.time === 1 && before.time !== 1) this.skipToSettled(now);
    if (now.playing === before.playing) return;
    this.meter = new PaceMeter();
    const { frame } = this.view.getState();
    this.view.setState({ sample: frame, pace: 1 });
  }

  /** The turn can be moved for as long as it is still to come. */
  private canCarryOn(now: PlayerState, before: PlayerState): boolean {
    const [gas, former] = [gasIn(now), gasIn(before)];
    const { turnAfter } = gas;
    if (!isSameGas(gas, { ...former, turnAfter })) return false;
    if (turnAfter === former.turnAfter) return true;
    const { frame } = this.view.getState();
    return (
      frame?.homing?.turnedAt === undefined &&
      turnAfter >= (frame?.collisionsEach ?? 0)
    );
  }

  private restart(state: PlayerState): void {
    this.runId++;
    this.until = this.reached = 0;
    // The graphs must not go on showing the gas before this one.
    this.sampledAt = -Infinity;
    this.watch = undefined;
    this.meter = new PaceMeter();
    this.view.setState({ problem: undefined, skipping: false });
    if (state.time === 1) this.skipToSettled(state);
    else void this.request();
  }

  private skipToSettled(state: PlayerState): void {
    this.until = Math.max(this.reached, secondsToSettle(gasIn(state)));
    this.view.setState({ skipping: true });
    void this.request();
  }

  private async request(): Promise<void> {
    if (this.busy || !this.store) return;
    this.busy = true;
    const { runId, until, watch } = this;
    const setup = gasIn(this.store.getState());
    this.watch = undefined;
    try {
      const { host } = await connectGasHost();
      const frame = await host.advance(this.id, { runId, setup, until, watch });
      if (runId === this.runId) this.receive(frame);
    } catch (error) {
      if (runId === this.runId) this.fail(error as Error);
    }
    this.busy = false;
    if (runId !== this.runId) void this.request();
    // Waiting for the screen means that a hidden page does no work.
    else if (this.view.getState().skipping)
      requestAnimationFrame(() => void this.request());
  }

  private receive(frame: GasFrame): void {
    const state = this.store?.getState();
    const halted = frame.finished || frame.caught !== undefined;
    this.reached = frame.time;
    if (halted) this.until = frame.time;
    const skipping =
      this.view.getState().skipping && frame.time < this.until - 1e-9;

    const now = performance.now();
    const due =
      halted || !state?.playing || now - this.sampledAt > SAMPLE_MILLISECONDS;
    if (due) this.sampledAt = now;
    const { pace } = this.meter;
    this.view.setState({
      frame,
      skipping,
      ...(due && { sample: frame, pace }),
    });
    if (frame.finished) state?.actions.seek(1);
    else if (halted) state?.actions.pause();
  }

  private fail({ message }: Error): void {
    this.view.setState({ problem: message, skipping: false });
    this.store?.getState().actions.pause();
  }
}
