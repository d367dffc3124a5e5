import { useId, useRef, useState, type ReactNode } from 'react';
import buttons from '../../components/controls/Button.module.css';
import styles from './ShareDialog.module.css';

/** Tries the clipboard, and then the older command that needs no permission. */
async function copy(field: HTMLTextAreaElement): Promise<boolean> {
  field.focus();
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand?.('copy') ?? false;
  }
}

export function CopyField(props: {
  label: string;
  text: string;
  rows: number;
}): ReactNode {
  const { label, text, rows } = props;
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState('');

  async function onCopy(): Promise<void> {
    const copied = field.current && (await copy(field.current));
    setOutcome(
      copied ? 'Copied.' : 'Selected: copy it with Ctrl+C, ⌘C or a long press.',
    );
  }

  return (
    <div className={styles.copy}>
      <label htmlFor={id}>{label}</label>
      <textarea
        {...{ id, rows }}
        readOnly
        value={text}
        ref={field}
        spellCheck={false}
      />
      <button
        className={buttons.button}
        aria-label={`Copy: ${label}`}
        onClick={() => void onCopy()}
      >
        Copy
      </button>
      <span role="status">{outcome}</span>
    </div>
  );
}
