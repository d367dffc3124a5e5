import clsx from 'clsx';
import { useEffect, useId, useRef, type ReactNode } from 'react';
import buttons from './Button.module.css';
import styles from './Dialog.module.css';
import { Icon } from './Icon.tsx';

interface DialogProps {
  title: string;
  onClose: () => void;
  className?: string;
  children: ReactNode;
}

/** A modal dialog that is open for as long as it is rendered. */
export function Dialog(props: DialogProps): ReactNode {
  const { title, onClose, className, children } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    if (!dialog.current?.open) dialog.current?.showModal();
  }, []);

  return (
    <dialog
      className={clsx(styles.dialog, className)}
      aria-labelledby={titleId}
      closedby="any"
      onClose={onClose}
      ref={dialog}
    >
      <div className={styles.heading}>
        <h2 id={titleId}>{title}</h2>
        <button
          className={buttons.quiet}
          aria-label="Close"
          onClick={() => dialog.current?.close()}
        >
          <Icon name="cross" />
        </button>
      </div>
      {children}
    </dialog>
  );
}
