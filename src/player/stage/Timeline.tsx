import { useEffect, type ReactNode } from 'react';
import { IconButton } from '../../components/controls/IconButton.tsx';
import { TimeSlider } from '../../components/controls/TimeSlider.tsx';
import { Transport } from '../../components/controls/Transport.tsx';
import { everyFrame, SLOW } from '../../components/plot/motion.ts';
import { clockOf, contactTime } from '../../store/lessonSelectors.ts';
import {
  useActions,
  useLesson,
  useSettledLesson,
  useLessonStore,
} from '../lessonContext.ts';

interface TimelineProps {
  /** Buttons in place of the jump to contact. */
  children?: ReactNode;
}

/** Plays and scrubs the step. It asks for frames only while it is playing. */
export function Timeline({ children }: TimelineProps): ReactNode {
  const store = useLessonStore();
  const time = useLesson((state) => state.time);
  const contact = useSettledLesson(contactTime);
  const playing = useLesson((state) => state.playing);
  const slow = useLesson((state) => state.slow);
  const { play, pause, seek, toggleSlow } = useActions();

  useEffect(() => {
    if (!playing) return;
    return everyFrame((seconds) => {
      const state = store.getState();
      const pace = state.slow ? SLOW : 1;
      const half =
        clockOf(state)?.seconds?.(state.settled, state.step) ?? Infinity;
      if (state.playing) state.actions.advance((seconds * pace) / half);
    });
  }, [playing, store]);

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
