import { useEffect, type ReactNode } from 'react';
import {
  useActions,
  useScene,
  useSceneStore,
} from '../../store/sceneContext.ts';
import { contactTime, type SceneState } from '../../store/sceneStore.ts';
import { IconButton } from '../controls/IconButton.tsx';
import { TimeSlider } from '../controls/TimeSlider.tsx';
import { Transport } from '../controls/Transport.tsx';
import { everyFrame, SLOW } from '../plot/motion.ts';

interface TimelineProps {
  /** How long half of the playback takes. */
  secondsToWatch: (state: SceneState) => number;
  /** Buttons in place of the jump to contact. */
  children?: ReactNode;
}

/** Plays and scrubs the scene. Its clock runs only while the scene is playing. */
export function Timeline({
  secondsToWatch,
  children,
}: TimelineProps): ReactNode {
  const store = useSceneStore();
  const time = useScene((state) => state.time);
  const contact = useScene(contactTime);
  const playing = useScene((state) => state.playing);
  const slow = useScene((state) => state.slow);
  const { play, pause, seek, toggleSlow } = useActions();

  useEffect(() => {
    if (!playing) return;
    return everyFrame((seconds) => {
      const state = store.getState();
      const pace = state.slow ? SLOW : 1;
      if (state.playing)
        state.actions.advance((seconds * pace) / secondsToWatch(state));
    });
  }, [playing, store, secondsToWatch]);

  return (
    <Transport
      {...{ playing, slow }}
      onPlay={play}
      onPause={pause}
      onToggleSlow={toggleSlow}
    >
      <TimeSlider {...{ time, contact }} onSeek={seek} />
      {children ?? (
        <IconButton
          icon="contact"
          name="Jump to contact"
          words="Contact"
          onClick={() => seek(contact)}
        />
      )}
    </Transport>
  );
}
