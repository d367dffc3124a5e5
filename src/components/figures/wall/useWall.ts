import {
  secondsAt,
  wallAt,
  wallRunOf,
  type Pacing,
  type WallMoment,
  type WallRun,
} from '../../../physics/wall/wallRun.ts';
import { useScene } from '../../../store/sceneContext.ts';
import { lastTime, type SceneState } from '../../../store/sceneStore.ts';

export function pacingOf({ step }: SceneState): Pacing {
  return step.play === 'hops' ? 'hops' : 'wall';
}

export function momentOf(state: SceneState): WallMoment {
  const run = wallRunOf(state.setup.heavier);
  const playback = Math.min(state.time, lastTime(state));
  return wallAt(run, secondsAt(run, pacingOf(state), playback));
}

export interface WallPlay {
  heavier: number;
  run: WallRun;
  now: WallMoment;
  /** Whether every collision is behind. */
  over: boolean;
}

export function useWall(): WallPlay {
  const state = useScene((state) => state);
  const { heavier } = state.setup;
  const [run, now] = [wallRunOf(heavier), momentOf(state)];
  return { heavier, run, now, over: now.count === run.length - 1 };
}
