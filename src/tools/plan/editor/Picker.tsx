import { useState, type ReactNode } from 'react';
import buttons from '../../../components/controls/Button.module.css';
import { Dialog } from '../../../components/controls/Dialog.tsx';
import { Select } from '../../../components/controls/Select.tsx';
import { plural } from '../../../formats/count.ts';
import fields from '../Fields.module.css';
import { addItems } from '../store/editing.ts';
import styles from './Dialogs.module.css';
import { SOURCES, type Offer } from './sources.ts';

const NAMES = Object.fromEntries(SOURCES.map(({ name }) => [name, name]));

/** Adds steps, problems and scenes to a plan, in the order in which they are ticked. */
export function Picker(props: {
  planId: string;
  onClose: () => void;
}): ReactNode {
  const { planId, onClose } = props;
  const [source, setSource] = useState(SOURCES[0]?.name ?? '');
  const [ticked, setTicked] = useState<readonly Offer[]>([]);
  const [problem, setProblem] = useState<string>();
  const offers = SOURCES.find(({ name }) => name === source)?.offers ?? [];

  const toggle = (offer: Offer): void =>
    setTicked(
      ticked.includes(offer)
        ? ticked.filter((other) => other !== offer)
        : [...ticked, offer],
    );

  function add(button: HTMLElement): void {
    try {
      addItems(
        planId,
        ticked.map(({ item }) => item()),
      );
      // Unlike removing the dialog, this gives the focus back.
      button.closest('dialog')?.close();
    } catch (error) {
      setProblem((error as Error).message);
    }
  }

  return (
    <Dialog title="Add from Carom" className={styles.picker} onClose={onClose}>
      <Select
        label="From"
        options={NAMES}
        chosen={source}
        onChoose={setSource}
      />
      <ul key={source}>
        {offers.map((offer) => (
          <li key={offer.title}>
            <label>
              <input
                type="checkbox"
                checked={ticked.includes(offer)}
                onChange={() => toggle(offer)}
              />
              <span>{offer.title}</span> <small>{offer.detail}</small>
            </label>
          </li>
        ))}
      </ul>
      {problem && (
        <p className={fields.fault} role="alert">
          {problem}
        </p>
      )}
      <div className={styles.actions}>
        <button
          className={buttons.primary}
          disabled={ticked.length === 0}
          onClick={({ currentTarget }) => add(currentTarget)}
        >
          {ticked.length === 0
            ? 'Tick what to add'
            : plural(ticked.length, 'Add # item', 'Add # items')}
        </button>
      </div>
    </Dialog>
  );
}
