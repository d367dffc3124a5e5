import type { ReactNode } from 'react';
import '../../components/math/terms.css';
import { LabNotes } from '../../tools/lab/LabNotes.tsx';
import { LabPlayback } from '../../tools/lab/LabPlayback.tsx';
import { LabStage } from '../../tools/lab/LabStage.tsx';
import styles from './LabFigure.module.css';

/** The Lab's table and playback, without its panels. */
export function LabFigure(): ReactNode {
  return (
    <div className={styles.lab}>
      <div className={styles.table}>
        <LabStage />
        <div className={styles.notes}>
          <LabNotes />
        </div>
      </div>
      <LabPlayback />
    </div>
  );
}
