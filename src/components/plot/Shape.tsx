import clsx from 'clsx';
import { memo, type ReactNode } from 'react';
import { termClasses, type ShapeMark } from './marks.ts';
import type { Outline } from './outline.ts';
import styles from './Shape.module.css';

type ShapeProps = Outline & Pick<ShapeMark, 'id' | 'term' | 'opacity'>;

/** Its props are plain values, so a shape that a drag leaves alone costs nothing. */
export const Shape = memo(function Shape(props: ShapeProps): ReactNode {
  const { id, term, opacity, path, look, fill, head } = props;
  // The styles sit on the group, so that a new path does not resolve them again.
  const classes = clsx(
    styles.shape,
    styles[look],
    fill && styles[fill],
    termClasses(term),
  );
  return (
    <g className={classes} opacity={opacity} data-mark={id}>
      <path d={path} />
      {head && (
        <g className={styles.head}>
          <path d={head} />
        </g>
      )}
    </g>
  );
});
