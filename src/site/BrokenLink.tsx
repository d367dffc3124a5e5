import type { ReactNode } from 'react';
import buttons from '../components/controls/Button.module.css';
import { useAddress, withQuery } from './address.ts';
import { MessagePage } from './MessagePage.tsx';
import { useTitle } from './useTitle.ts';

/** Stands in for a page whose link could not be read, and offers its default. */
export function BrokenLink(props: { cause: string; page: string }): ReactNode {
  const { path, view } = useAddress();
  useTitle('A broken link');
  return (
    <MessagePage heading="This link could not be read">
      <p role="alert">{props.cause}</p>
      <p>Copy the whole of it again, or ask its sender for a new one.</p>
      <a className={buttons.primary} href={`#${withQuery(path, view)}`}>
        {`Open ${props.page} without it`}
      </a>
    </MessagePage>
  );
}
