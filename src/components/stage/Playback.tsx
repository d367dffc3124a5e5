import { useEffect, type ReactNode } from 'react';
import { secondsPerUnit } from '../../physics/motion.ts';
import { encounterFor } from '../../store/encounters.ts';
import {
  useActions,
  useScene,
  useSceneStore,
} from '../../store/sceneContext.ts';
import type { SceneState } from '../../store/sceneStore.ts';
import { Transport } from '../controls/Transport.tsx';
import { modelOf } from '../figures/track/modelOf.ts';
import { everyFrame } from '../plot/motion.ts';

/** A real run is over in a blink, so it is shown about this many times slower. */
const SLOW_MOTION = 6;

/** How long the run-up takes to watch. Faster balls look faster, within limits. */
function secondsToWatch({ settled, step, slow }: SceneState): number {
  const real = secondsPerUnit(encounterFor(settled));
  const usual = Math.min(2.4, Math.max(0.9, real * SLOW_MOTION));
  return (modelOf(step) === 'spring' ? 2.4 : usual) * (slow ? 4 : 1);
}

/** Runs the clock for as long as the scene is playing, and no longer. */
function useClock(): void {
  const store = useSceneStore();
  const playing = useScene((state) => state.playing);
  useEffect(() => {
    if (!playing) return;
    return everyFrame((seconds) => {
      const state = store.getState();
      if (state.playing) state.actions.advance(seconds / secondsToWatch(state));
    });
  }, [playing, store]);
}

export function Playback(): ReactNode {
  const time = useScene((state) => state.time);
  const playing = useScene((state) => state.playing);
  const slow = useScene((state) => state.slow);
  const { play, pause, seek, toggleSlow } = useActions();
  useClock();
  return (
    <Transport
      {...{ time, playing, slow }}
      onPlay={play}
      onPause={pause}
      onSeek={seek}
      onToggleSlow={toggleSlow}
    />
  );
}
