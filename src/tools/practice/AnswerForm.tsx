import {
  useId,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
} from 'react';
import { NumberError } from '../../components/controls/NumberError.tsx';
import type { Part } from '../../formats/exercise.ts';
import { letterOf } from './exerciseSolution.ts';
import styles from './Practice.module.css';

interface AnswerFormProps {
  parts: readonly Part[];
  texts: readonly string[];
  /** Why a part could not be read. */
  problems: readonly (Error | undefined)[];
  closed: boolean;
  onChange: (texts: readonly string[]) => void;
  onSubmit: () => void;
  children: ReactNode;
}

/** The first click changes what lies under the pointer. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}

/** Not a `form`, which a sandboxed frame may forbid. */
export function AnswerForm(props: AnswerFormProps): ReactNode {
  const { parts, texts, problems, closed, onChange, onSubmit, children } =
    props;
  const id = useId();

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    // Or the key would also press a button that gets the focus.
    event.preventDefault();
    if (!event.repeat) onSubmit();
  }

  return (
    <div className={styles.form} role="form" aria-label="Your answer">
      {parts.map(({ name, unit, options }, part) =>
        options ? (
          <div
            key={name}
            className={styles.options}
            role="radiogroup"
            aria-label={name}
          >
            {options.map((option, place) => (
              <label key={option}>
                <input
                  type="radio"
                  name={id}
                  checked={texts[part] === String(place)}
                  aria-disabled={closed}
                  onChange={() =>
                    closed || onChange(texts.with(part, String(place)))
                  }
                  onKeyDown={onKeyDown}
                />
                <span>{`(${letterOf(place)}) ${option}`}</span>
              </label>
            ))}
            {problems[part] && (
              <span role="alert">{problems[part].message}</span>
            )}
          </div>
        ) : (
          <div key={name} className={styles.part}>
            <label htmlFor={`${id}-${part}`}>
              {name}
              <span className="spoken">{`, in ${unit === '°' ? 'degrees' : unit}`}</span>
            </label>
            {/* The whole keyboard, because an iPhone's decimal pad has no minus. */}
            <input
              id={`${id}-${part}`}
              autoComplete="off"
              autoCapitalize="off"
              spellCheck={false}
              readOnly={closed}
              aria-invalid={problems[part] !== undefined}
              aria-describedby={problems[part] && `${id}-${part}-problem`}
              value={texts[part]}
              onChange={({ target }) =>
                onChange(texts.with(part, target.value))
              }
              onKeyDown={onKeyDown}
            />
            <span aria-hidden translate="no">
              {unit}
            </span>
            {problems[part] && (
              <span id={`${id}-${part}-problem`} role="alert">
                <NumberError
                  text={texts[part] ?? ''}
                  error={problems[part]}
                  onChoose={(settled) => onChange(texts.with(part, settled))}
                />
              </span>
            )}
          </div>
        ),
      )}
      <div className={styles.actions} onClickCapture={ignoreSecondClick}>
        {children}
      </div>
    </div>
  );
}
