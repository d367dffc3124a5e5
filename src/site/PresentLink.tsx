import type { ReactNode } from 'react';
import buttons from '../components/controls/Button.module.css';
import { Icon } from '../components/controls/Icon.tsx';
import { go, withQuery } from './address.ts';
import { useShortcuts } from './useShortcuts.ts';

/** The key for `PresentLink`. It is apart from the link, which a compact screen has only in its open menu. */
export function usePresentKey(path: string | undefined): void {
  useShortcuts(path ? { p: () => go(withQuery(path, 'present')) } : {});
}

export function PresentLink({ path }: { path: string }): ReactNode {
  const presented = withQuery(path, 'present');
  return (
    <a className={buttons.quiet} href={`#${presented}`} aria-keyshortcuts="P">
      <Icon name="present" />
      <span className={buttons.roomy}>Present</span>
    </a>
  );
}
