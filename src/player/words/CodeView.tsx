import { useRef, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { copyText } from '../../components/controls/copyText.ts';
import type { Listing } from '../../formats/listing.ts';
import { preferencesStore, savePreferences } from '../../store/preferences.ts';
import { CodeLines } from './CodeLines.tsx';
import styles from './CodeView.module.css';

interface CodeViewProps {
  listings: readonly [Listing, ...Listing[]];
  watched: Record<string, string>;
  running: readonly string[];
}

/** One program in several languages, with a tab for each. */
export function CodeView({
  listings,
  watched,
  running,
}: CodeViewProps): ReactNode {
  const chosen = useStore(preferencesStore, (saved) => saved.language);
  const listing =
    listings.find(({ language }) => language === chosen) ?? listings[0];
  const code = useRef<HTMLPreElement>(null);
  const [outcome, setOutcome] = useState('');

  function choose(language: string): void {
    savePreferences({ language });
    setOutcome('');
  }

  function selectCode(): void {
    if (code.current) getSelection()?.selectAllChildren(code.current);
  }

  return (
    <div className={styles.view}>
      <div className={styles.tabs} role="group" aria-label="Language">
        {listings.map(({ language }) => (
          <button
            key={language}
            aria-pressed={language === listing.language}
            onClick={() => choose(language)}
          >
            {language}
          </button>
        ))}
        <span role="status">{outcome}</span>
        <button
          aria-label="Copy the whole listing"
          onClick={() =>
            void copyText(listing.source, selectCode).then(setOutcome)
          }
        >
          Copy
        </button>
      </div>
      <CodeLines {...{ listing, running, watched }} ref={code} />
    </div>
  );
}
