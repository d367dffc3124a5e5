import type { ReactNode } from 'react';
import { AmbiguousNumber, tidied } from '../../formats/parseNumber.ts';
import styles from './NumberField.module.css';

interface NumberErrorProps {
  text: string;
  /** Why the text was refused. */
  error: Error;
  onChoose: (text: string) => void;
}

/** A ref for a message, which on a phone could otherwise appear below the screen. */
export function bringIntoView(message: HTMLElement | null): void {
  message?.scrollIntoView({ block: 'nearest' });
}

/** Why a typed number was refused, with a button for each thing that an ambiguous one could mean. */
export function NumberError({
  text,
  error,
  onChoose,
}: NumberErrorProps): ReactNode {
  return (
    <>
      <span>{error.message}</span>
      {error instanceof AmbiguousNumber && (
        <span className={styles.readings} translate="no">
          {error.readings
            .map((reading) => tidied(text).replace(error.part, reading))
            .map((settled) => (
              <button key={settled} onClick={() => onChoose(settled)}>
                {settled}
              </button>
            ))}
        </span>
      )}
    </>
  );
}
