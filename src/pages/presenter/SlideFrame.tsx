import type { ReactNode } from 'react';
import { Fitted } from './Fitted.tsx';
import styles from './Presenter.module.css';
import { Toolbar, type ToolbarProps } from './Toolbar.tsx';

interface SlideFrameProps extends ToolbarProps {
  /** Without one, the words fill the slide. */
  stage?: ReactNode;
  controls?: ReactNode;
  /** The words. Without them, the stage fills the slide. */
  children: ReactNode;
}

export function SlideFrame(props: SlideFrameProps): ReactNode {
  const { stage, controls, children, ...toolbar } = props;
  return (
    <main className={styles.slide}>
      <h1 aria-live="polite">{toolbar.stop.title}</h1>
      <Toolbar {...toolbar} />
      {stage && (
        <div className={styles.stage} data-alone={!children}>
          {stage}
        </div>
      )}
      {children && (
        <article className={styles.side} data-alone={!stage}>
          <Fitted className={styles.fitted}>{children}</Fitted>
        </article>
      )}
      {controls && <div className={styles.controls}>{controls}</div>}
    </main>
  );
}
