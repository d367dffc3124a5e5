import { useId, type MouseEvent, type ReactNode } from 'react';
import {
  AnswerField,
  checkOnEnter,
} from '../../components/controls/AnswerField.tsx';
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

export function AnswerForm(props: AnswerFormProps): ReactNode {
  const { parts, texts, problems, closed, onChange, onSubmit, children } =
    props;
  const id = useId();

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
                  onKeyDown={(event) => checkOnEnter(event, onSubmit)}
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
            <label htmlFor={`${id}-${part}`}>{name}</label>
            <AnswerField
              id={`${id}-${part}`}
              text={texts[part] ?? ''}
              unit={unit}
              problem={problems[part]}
              readOnly={closed}
              onChange={(text) => onChange(texts.with(part, text))}
              onCheck={onSubmit}
            />
          </div>
        ),
      )}
      <div className={styles.actions} onClickCapture={ignoreSecondClick}>
        {children}
      </div>
    </div>
  );
}
