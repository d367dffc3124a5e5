import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { DESIGN_FONT_SIZE } from './pixels.ts';
import styles from './Plot.module.css';
import type { Size } from './view.ts';

/** Stands in where nothing has been laid out, as in a hidden tab or a test. */
const UNMEASURED: Size = { width: 640, height: 400 };

function sizeOf(element: HTMLElement): Size {
  const { clientWidth, clientHeight } = element;
  if (clientWidth < 40 || clientHeight < 40) return UNMEASURED;
  const fontSize = parseFloat(getComputedStyle(element).fontSize);
  const zoom = fontSize / DESIGN_FONT_SIZE;
  return { width: clientWidth / zoom, height: clientHeight / zoom };
}

/** Fills its positioned parent, and hands down its size in design pixels. */
export function Measured(props: {
  children: (size: Size) => ReactNode;
}): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size>();

  useLayoutEffect(() => {
    const element = root.current;
    if (!element) return;
    const measure = (): void => setSize(sizeOf(element));
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    // Paper is laid out and printed in one go, before an observer could report.
    const paper = matchMedia('print');
    const measureNow = (): void => flushSync(measure);
    paper.addEventListener('change', measureNow);
    return () => {
      observer.disconnect();
      paper.removeEventListener('change', measureNow);
    };
  }, []);

  return (
    <div className={styles.plot} ref={root}>
      {size && props.children(size)}
    </div>
  );
}
