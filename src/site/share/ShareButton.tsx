import { lazy, use, useState, type ReactNode } from 'react';
import buttons from '../../components/controls/Button.module.css';
import { Icon } from '../../components/controls/Icon.tsx';
import { LazyDialog } from '../../components/loading/LazyDialog.tsx';
import { SharedPathContext } from './sharedPath.ts';

const ShareDialog = lazy(() => import('./ShareDialog.tsx'));

export interface Shared {
  /** A route with its query. */
  path: string;
  title: string;
  /** What is being shared; a step unless given. */
  thing?: string;
  /** Opens the figure alone as it is now, if `path` does not. */
  figurePath?: string;
}

export function ShareButton({
  iconOnly,
  ...shared
}: Shared & { iconOnly?: boolean }): ReactNode {
  const [open, setOpen] = useState(false);
  const path = use(SharedPathContext) ?? shared.path;
  const close = (): void => setOpen(false);
  return (
    <>
      <button
        className={buttons.quiet}
        aria-haspopup="dialog"
        title="Share"
        onClick={() => setOpen(true)}
      >
        <Icon name="share" />
        <span className={iconOnly ? 'spoken' : buttons.roomy}>Share</span>
      </button>
      <LazyDialog onClose={close}>
        {open && <ShareDialog {...shared} path={path} onClose={close} />}
      </LazyDialog>
    </>
  );
}
