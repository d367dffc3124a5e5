import { useState, type ReactNode } from 'react';
import styles from './More.module.css';

/** A disclosure. What it holds is typeset only while it is open. */
export function More(props: {
  title: string;
  onOpen?: () => void;
  children: ReactNode;
}): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <details
      className={styles.more}
      onToggle={({ currentTarget }) => {
        setOpen(currentTarget.open);
        if (currentTarget.open) props.onOpen?.();
      }}
    >
      <summary>{props.title}</summary>
      {open && props.children}
    </details>
  );
}
