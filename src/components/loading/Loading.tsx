import { useEffect, useState, type ReactNode } from 'react';
import styles from './Loading.module.css';

/** A shorter wait is not worth a message. */
const DELAY_MILLISECONDS = 400;

export function Loading(): ReactNode {
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), DELAY_MILLISECONDS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div className={styles.loading} aria-live="polite">
      {slow && <p>Loading…</p>}
    </div>
  );
}
