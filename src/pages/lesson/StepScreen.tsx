import type { ReactNode } from 'react';
import { Figures } from '../../player/stage/Figures.tsx';
import { Lighting } from '../../player/stage/Lighting.tsx';
import { PinnedControls } from '../../player/stage/PinnedControls.tsx';
import { Playback } from '../../player/stage/Playback.tsx';
import { Sliders } from '../../player/stage/Sliders.tsx';
import { Tools } from '../../player/stage/Tools.tsx';
import { AmongWordsContext } from '../../player/words/AmongWords.tsx';
import { useIsCompact, useIsPhone } from '../../site/screens.ts';
import styles from './LessonPage.module.css';
import { SplitScreen, type SplitScreenProps } from './SplitScreen.tsx';

interface StepScreenProps extends Omit<SplitScreenProps, 'stage' | 'sliders'> {
  header: ReactNode;
}

/** The store's step, as a student sees it. `tools` follow Numbers and Reset. */
export function StepScreen(props: StepScreenProps): ReactNode {
  const { header, tools, children, ...screen } = props;
  const [compact, phone] = [useIsCompact(), useIsPhone()];
  return (
    <Lighting className={styles.page}>
      {header}
      <SplitScreen
        {...screen}
        stage={
          <>
            <Figures only={phone ? 'pinned' : undefined} />
            {compact ? <PinnedControls /> : <Playback />}
          </>
        }
        sliders={<Sliders className={styles.sliders} />}
        tools={
          <Tools className={styles.tools} amongWords={compact}>
            {tools}
          </Tools>
        }
      >
        <AmongWordsContext value={phone ? 'all' : compact ? 'sliders' : 'none'}>
          {children}
        </AmongWordsContext>
      </SplitScreen>
    </Lighting>
  );
}
