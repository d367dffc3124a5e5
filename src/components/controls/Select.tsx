import type { ReactNode } from 'react';
import styles from './Select.module.css';

interface SelectProps<Key extends string> {
  label: string;
  /** Each option's words, by its key. */
  options: Partial<Record<Key, string>>;
  chosen: Key;
  onChoose: (key: Key) => void;
}

export function Select<Key extends string>(props: SelectProps<Key>): ReactNode {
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
