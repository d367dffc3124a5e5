import { lazy, useState, type ReactNode } from 'react';
import buttons from '../../components/controls/Button.module.css';
import { LazyDialog } from '../../components/loading/LazyDialog.tsx';

const WorkDialog = lazy(() => import('./WorkDialog.tsx'));

interface WorkButtonProps {
  quiet?: boolean;
  /** An open dialog stays. */
  hidden?: boolean;
  children: ReactNode;
}

/** Opens the dialog that saves, opens and removes work. */
export function WorkButton(props: WorkButtonProps): ReactNode {
  const { quiet, hidden, children } = props;
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      {!hidden && (
        <button
          className={quiet ? buttons.quiet : buttons.button}
          aria-haspopup="dialog"
          onClick={() => setOpen(true)}
        >
          {children}
        </button>
      )}
      <LazyDialog onClose={close}>
        {open && <WorkDialog onClose={close} />}
      </LazyDialog>
    </>
  );
}
