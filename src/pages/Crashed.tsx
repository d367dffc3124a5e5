import type { ReactNode } from 'react';
import { getErrorMessage, type FallbackProps } from 'react-error-boundary';
import buttons from '../components/controls/Button.module.css';
import { isLoadError } from '../components/loading/loadErrors.ts';
import { NotLoaded } from '../components/loading/NotLoaded.tsx';
import { MessagePage } from '../site/MessagePage.tsx';

export function Crashed({ error }: FallbackProps): ReactNode {
  if (isLoadError(error))
    return (
      <MessagePage heading="This page could not be loaded">
        <NotLoaded />
      </MessagePage>
    );
  return (
    <MessagePage heading="This page could not be shown">
      <p role="alert">{getErrorMessage(error)}</p>
      <p>A reload may correct this. It keeps your saved work.</p>
      <button className={buttons.primary} onClick={() => location.reload()}>
        Reload
      </button>
    </MessagePage>
  );
}
