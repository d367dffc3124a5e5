import clsx from 'clsx';
import { memo, type ReactNode } from 'react';
import { typesetSymbol } from '../math/typeset.ts';
import styles from './Label.module.css';
import { termClasses, type LabelMark } from './marks.ts';
import { pixels } from './pixels.ts';

const MathSymbol = memo(function MathSymbol({
  tex,
}: {
  tex: string;
}): ReactNode {
  const html = { __html: typesetSymbol(tex) };
  return <span className={styles.symbol} dangerouslySetInnerHTML={html} />;
});

type LabelProps = Pick<
  LabelMark,
  'id' | 'term' | 'opacity' | 'tex' | 'text' | 'note' | 'face'
> & {
  /** Its middle, in pixels. */
  x: number;
  y: number;
};

/** Apart from its place, so that moving a label does not restyle it. */
const Words = memo(function Words(
  props: Omit<LabelProps, 'id' | 'x' | 'y'>,
): ReactNode {
  const { term, tex, text, note, face = 'plain' } = props;
  return (
    <div className={clsx(styles.label, termClasses(term))}>
      {tex && <MathSymbol tex={tex} />}
      {text && <span className={styles[face]}>{text}</span>}
      {note && <div className={styles.note}>{note}</div>}
    </div>
  );
});

export const Label = memo(function Label(props: LabelProps): ReactNode {
  const { id, term, opacity, tex, text, note, face, x, y } = props;
  const transform = `translate(${pixels(x)}, ${pixels(y)})`;
  return (
    <div
      className={styles.place}
      style={{ transform, opacity }}
      data-label={id}
    >
      <Words {...{ term, tex, text, note, face }} />
    </div>
  );
});
