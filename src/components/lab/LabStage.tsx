import type { ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { namingBall } from '../../formats/ballName.ts';
import { explain } from '../../store/explained.ts';
import {
  useLab,
  useLabActions,
  useLabStore,
} from '../../store/lab/labContext.ts';
import { explanationOf, titleOf } from '../../store/lab/labReadings.ts';
import { isOver } from '../../store/lab/timeline.ts';
import buttons from '../controls/Button.module.css';
import { IconButton } from '../controls/IconButton.tsx';
import { BrokenFigure } from '../figures/Figures.tsx';
import { Measured } from '../plot/Measured.tsx';
import styles from './Lab.module.css';
import { LabTable } from './LabTable.tsx';

function Contact(): ReactNode {
  const store = useLabStore();
  const hit = useLab(({ timeline: { cursor, recording } }) =>
    cursor.atContact ? recording.hit(cursor.passed) : undefined,
  );
  return (
    <div className={styles.contact} data-shown={hit !== undefined}>
      <span role="status">{hit && titleOf(hit)}</span>
      {hit && (
        <button
          className={buttons.primary}
          aria-haspopup="dialog"
          onClick={() =>
            explain(explanationOf(store.getState().timeline.recording, hit))
          }
        >
          Take it apart
        </button>
      )}
    </div>
  );
}

function Notices(): ReactNode {
  const notice = useLab((state) => state.notice);
  const problem = useLab(({ timeline }) =>
    isOver(timeline) ? timeline.recording.problem : undefined,
  );
  const { tell } = useLabActions();
  const text = notice?.text ?? (problem && `${namingBall(problem)}.`);
  const fault = notice ? notice.fault === true : problem !== undefined;
  return (
    <div
      className={styles.notice}
      data-fault={fault}
      data-shown={text !== undefined}
    >
      <span role="status">{!fault && text}</span>
      {fault && <span role="alert">{text}</span>}
      {notice && (
        <IconButton
          icon="cross"
          name="Dismiss"
          onClick={() => tell(undefined)}
        />
      )}
    </div>
  );
}

export function LabStage(): ReactNode {
  const settled = useLab((state) => state.settled);
  return (
    <div className={styles.stage}>
      <div className={styles.figure} data-figure="lab">
        <ErrorBoundary FallbackComponent={BrokenFigure} resetKeys={[settled]}>
          <Measured>{(size) => <LabTable size={size} />}</Measured>
        </ErrorBoundary>
      </div>
      <Contact />
      <Notices />
    </div>
  );
}
