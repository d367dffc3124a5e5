import type { ReactNode } from 'react';
import buttons from '../../components/controls/Button.module.css';
import { Icon } from '../../components/controls/Icon.tsx';
import { preferencesStore } from '../../store/preferences.ts';
import { useAddress } from '../address.ts';
import styles from './Header.module.css';
import { useCurrentTheme } from './useTheme.ts';

export function Header({ children }: { children?: ReactNode }): ReactNode {
  const theme = useCurrentTheme() === 'dark' ? 'light' : 'dark';
  if (useAddress().view === 'embed') return null;
  return (
    <header className={styles.header}>
      <a className={styles.name} href="#/">
        Carom
      </a>
      <div className={styles.middle}>{children}</div>
      <button
        className={buttons.quiet}
        aria-label={`Switch to the ${theme} theme`}
        title={`Switch to the ${theme} theme`}
        onClick={() => preferencesStore.update((old) => ({ ...old, theme }))}
      >
        <Icon name={theme === 'dark' ? 'moon' : 'sun'} />
      </button>
    </header>
  );
}
