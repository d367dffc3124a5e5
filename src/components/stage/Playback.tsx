import { useEffect, type ReactNode } from 'react';
import { secondsPerUnit } from '../../physics/motion.ts';
import { runOf } from '../../physics/pinball.ts';
import { encounterFor } from '../../store/encounters.ts';
import {
  useActions,
  useScene,
  useSceneStore,
} from '../../store/sceneContext.ts';
import { contactTime, type SceneState } from '../../store/sceneStore.ts';
import { Transport } from '../controls/Transport.tsx';
import { modelOf } from '../figures/track/modelOf.ts';
import { everyFrame } from '../plot/motion.ts';

/** A real run is over in a blink, so it is shown about this many times slower. */
const SLOW_MOTION = 6;

/** How long half of the playback takes. Faster balls look faster, within limits. */
function secondsToWatch({ settled, step }: SceneState): number {
  if (step.play === 'launch') {
    const { moments, frameSeconds } = runOf(settled);
    return Math.max(1.2, moments.length * frameSeconds * 0.65);
  }
  if (modelOf(step) === 'spring') return 2.4;
  const real = secondsPerUnit(encounterFor(settled));
  return Math.min(2.4, Math.max(0.9, real * SLOW_MOTION));
}

/** Runs the clock for as long as the scene is playing, and no longer. */
function useClock(): void {
  const store = useSceneStore();
  const playing = useScene((state) => state.playing);
  useEffect(() => {
    if (!playing) return;
    return everyFrame((seconds) => {
      const state = store.getState();
      const pace = state.slow ? 0.25 : 1;
      if (state.playing)
        state.actions.advance((seconds * pace) / secondsToWatch(state));
    });
  }, [playing, store]);
}

export function Playback(): ReactNode {
  const time = useScene((state) => state.time);
  const contact = useScene(contactTime);
  const playing = useScene((state) => state.playing);
  const slow = useScene((state) => state.slow);
  const { play, pause, seek, toggleSlow } = useActions();
  useClock();
  return (
    <Transport
      {...{ time, contact, playing, slow }}
      onPlay={play}
      onPause={pause}
      onSeek={seek}
      onToggleSlow={toggleSlow}
    />
  );
}
