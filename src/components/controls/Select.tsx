import type { ReactNode } from 'react';
import type { ChoiceProps } from './Choice.tsx';
import styles from './Select.module.css';

/** A choice among more options than would fit side by side. */
export function Select<Key extends string>(props: ChoiceProps<Key>): ReactNode {
  const { label, options, chosen, onChoose } = props;
  return (
    <label className={styles.select}>
      <span>{label}</span>
      <select
        value={chosen}
        onChange={({ target }) => onChoose(target.value as Key)}
      >
        {(Object.keys(options) as Key[]).map((key) => (
          <option key={key} value={key}>
            {options[key]}
          </option>
        ))}
      </select>
    </label>
  );
}
