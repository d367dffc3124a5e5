import type { ReactNode } from 'react';
import { IconButton } from '../components/controls/IconButton.tsx';
import { savePreferences } from '../store/preferences.ts';
import { useCurrentTheme } from './useTheme.ts';

const OFFERS = {
  dark: { icon: 'moon', name: 'Switch to the dark theme', words: 'Dark theme' },
  light: {
    icon: 'sun',
    name: 'Switch to the light theme',
    words: 'Light theme',
  },
} as const;

export function ThemeButton({ named }: { named: boolean }): ReactNode {
  const theme = useCurrentTheme() === 'dark' ? 'light' : 'dark';
  const { words, ...offer } = OFFERS[theme];
  return (
    <IconButton
      {...offer}
      words={named ? words : undefined}
      onClick={() => savePreferences({ theme })}
    />
  );
}
