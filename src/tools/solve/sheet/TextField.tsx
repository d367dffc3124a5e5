import {
  useId,
  useRef,
  useState,
  type CSSProperties,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import fieldStyles from '../../../components/controls/NumberField.module.css';
import { NumberError } from '../../../components/controls/NumberError.tsx';
import { useSelectOnFocus } from '../../../components/controls/useSelectOnFocus.ts';
import type { Field } from './fields.ts';
import styles from './ProblemForm.module.css';

interface TextFieldProps {
  field: Field;
  text: string;
  /** The unit that a number without one is in. */
  unit: string;
  placeholder: string;
  /** Another field gives this value. */
  readOnly?: boolean;
  fault?: Error;
  onChange: (text: string) => void;
}

/** Keeps what is typed, and passes on every change. A refusal waits until the typing is over. */
export function TextField(props: TextFieldProps): ReactNode {
  const { field, text, unit, placeholder, readOnly, onChange } = props;
  const messageId = useId();
  const selectOnFocus = useSelectOnFocus();
  const onArrival = useRef(text);
  const [typing, setTyping] = useState(false);
  const fault = typing ? undefined : props.fault;

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    const { key, currentTarget } = event;
    if (key === 'Escape' && text !== onArrival.current) {
      event.preventDefault();
      onChange(onArrival.current);
    }
    if (key !== 'Enter') return;
    setTyping(false);
    if (props.fault) return;
    onArrival.current = text;
    currentTarget.select();
  }

  return (
    <span className={styles.field}>
      <span aria-hidden>
        <span>{field.heading}</span>{' '}
        <span translate="no">{unit && `(${unit})`}</span>
      </span>
      <span
        className={fieldStyles.box}
        style={{ '--letters': text.length || 1 } as CSSProperties}
      >
        <input
          className={fieldStyles.input}
          autoCapitalize="off"
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          aria-label={field.label}
          aria-invalid={fault !== undefined}
          aria-describedby={fault && messageId}
          value={text}
          {...{ placeholder, readOnly, onKeyDown }}
          {...selectOnFocus}
          onFocus={(event) => {
            onArrival.current = text;
            selectOnFocus.onFocus?.(event);
          }}
          onChange={({ target }) => {
            setTyping(true);
            onChange(target.value);
          }}
          onBlur={() => setTyping(false)}
        />
      </span>
      {fault && (
        <span className={fieldStyles.problem} id={messageId} role="alert">
          <NumberError text={text} error={fault} onChoose={onChange} />
        </span>
      )}
    </span>
  );
}
