import { useRef, type ChangeEvent, type ReactNode } from 'react';
import buttons from './Button.module.css';

interface OpenFileButtonProps {
  /** The kind of file. */
  label: string;
  /** Takes any number of files of any type, and not one JSON file. */
  many?: boolean;
  onOpen: (file: File, all: File[]) => Promise<void>;
  children: ReactNode;
}

export function OpenFileButton(props: OpenFileButtonProps): ReactNode {
  const { label, many, onOpen, children } = props;
  const picker = useRef<HTMLInputElement>(null);

  async function picked({
    target,
  }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const files = [...(target.files ?? [])];
    if (files[0]) await onOpen(files[0], files);
    // Or choosing the same file again would do nothing.
    target.value = '';
  }

  return (
    <>
      <button
        className={buttons.button}
        onClick={() => picker.current?.click()}
      >
        {children}
      </button>
      <input
        type="file"
        accept={many ? undefined : '.json,application/json'}
        multiple={many}
        aria-label={label}
        hidden
        ref={picker}
        onChange={(event) => void picked(event)}
      />
    </>
  );
}
