import clsx from 'clsx';
import { memo, type ReactNode } from 'react';
import { typesetSymbol } from '../math/typeset.ts';
import styles from './Label.module.css';
import { termClasses, type LabelMark } from './marks.ts';
import type { Box } from './placeLabels.ts';
import { pixels } from './pixels.ts';

const MathSymbol = memo(function MathSymbol({ tex }: { tex: string }) {
  const html = { __html: typesetSymbol(tex) };
  return <span className={styles.symbol} dangerouslySetInnerHTML={html} />;
});

export function Label(props: { mark: LabelMark; box: Box }): ReactNode {
  const { mark, box } = props;
  const x = pixels(box.left + box.width / 2);
  const y = pixels(box.top + box.height / 2);
  return (
    <div
      className={clsx(styles.label, termClasses(mark.term))}
      style={{
        transform: `translate(${x}, ${y}) translate(-50%, -50%)`,
        opacity: mark.opacity,
      }}
      data-label={mark.id}
    >
      <div className={styles.line}>
        {mark.tex && <MathSymbol tex={mark.tex} />}
        {mark.text && (
          <span className={styles[mark.face ?? 'plain']}>{mark.text}</span>
        )}
      </div>
      {mark.note && <div className={styles.note}>{mark.note}</div>}
    </div>
  );
}
