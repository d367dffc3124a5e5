import { use, useState, type ReactNode } from 'react';
import { HeldValuesContext, useLesson } from '../lessonContext.ts';
import styles from './LiveNumber.module.css';

/** Its room only grows, so the words around it do not tremble. */
function Overlaid({ text }: { text: string }): ReactNode {
  const [longest, setLongest] = useState(text);
  if (text.length > longest.length) setLongest(text);
  return (
    <span className={styles.room} data-longest={longest}>
      <span>{text}</span>
    </span>
  );
}

/** A number among words. During an edit it is an overlay, which the browser lays out without the page. */
export function LiveNumber({ text }: { text: string }): ReactNode {
  const held = use(HeldValuesContext);
  const editing = useLesson(({ values, settled }) => values !== settled);
  return editing && !held ? <Overlaid text={text} /> : <span>{text}</span>;
}
