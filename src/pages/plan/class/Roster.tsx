import { useState, type ReactNode } from 'react';
import buttons from '../../../components/controls/Button.module.css';
import { Dialog } from '../../../components/controls/Dialog.tsx';
import { downloadCsv } from '../../../components/controls/download.ts';
import { Icon } from '../../../components/controls/Icon.tsx';
import { Switch } from '../../../components/controls/Switch.tsx';
import fields from '../../../tools/plan/Fields.module.css';
import type { Plan } from '../../../tools/plan/plan.ts';
import { planFileName } from '../../../tools/plan/planFile.ts';
import {
  statusOf,
  STATUSES,
  totalsOf,
  type Listed,
} from '../../../tools/plan/results/asked.ts';
import type { HandIn } from '../../../tools/plan/results/handIn.ts';
import {
  ResultList,
  StatusSign,
} from '../../../tools/plan/results/ResultList.tsx';
import { rosterCsv } from '../../../tools/plan/results/roster.ts';
import styles from './Class.module.css';
import { useFirstFew } from './useFirstFew.tsx';

const FEW = 40;
const EXPLAINED = [
  'first',
  'later',
  'wrong',
  'shown',
  'answered',
  'skipped',
] as const;
const TIME = new Intl.DateTimeFormat('en', {
  dateStyle: 'medium',
  timeStyle: 'short',
});

interface RosterProps {
  plan: Plan;
  items: readonly Listed[];
  handIns: readonly HandIn[];
}

function Row(props: {
  items: readonly Listed[];
  handIn: HandIn;
  onOpen: () => void;
}): ReactNode {
  const { items, handIn, onOpen } = props;
  const { done, score, outOf, hints } = totalsOf(items, handIn.results);
  return (
    <tr>
      <th scope="row">
        <button aria-haspopup="dialog" translate="no" onClick={onOpen}>
          {handIn.name || '(no name)'}
        </button>
      </th>
      <td>{`${done} of ${items.length}`}</td>
      <td>{`${score} of ${outOf}`}</td>
      <td>{hints}</td>
      {items.map((item, index) => {
        const standing = statusOf(item, handIn.results[index]);
        return (
          item.asked && (
            <td key={item.key}>
              <StatusSign standing={standing} />
              <span className="spoken">{STATUSES[standing]}</span>
            </td>
          )
        );
      })}
    </tr>
  );
}

/** Who did what. A name opens that student's answers. */
export function Roster({ plan, items, handIns }: RosterProps): ReactNode {
  const [sought, setSought] = useState('');
  const [semicolons, setSemicolons] = useState(false);
  const [open, setOpen] = useState<HandIn>();
  const found = handIns.filter(({ name }) =>
    name.toLowerCase().includes(sought.trim().toLowerCase()),
  );
  const [shown, more] = useFirstFew(found, FEW);

  async function save(): Promise<void> {
    const text = await rosterCsv(items, handIns, semicolons ? ';' : ',');
    downloadCsv(planFileName(plan, '-roster.csv'), text);
  }

  return (
    <section className={styles.part} aria-label="Students">
      <h3>Students</h3>
      <div className={styles.actions}>
        <button className={buttons.button} onClick={() => void save()}>
          <Icon name="download" />
          Roster as CSV
        </button>
        <Switch
          label="With semicolons"
          on={semicolons}
          onChange={setSemicolons}
        />
        {(handIns.length > FEW || sought) && (
          <label className={fields.field}>
            <input
              type="search"
              aria-label="Find a student"
              placeholder="Find a student"
              value={sought}
              onChange={({ target }) => setSought(target.value)}
            />
          </label>
        )}
      </div>
      <div
        className={styles.roster}
        role="group"
        aria-label="Roster"
        // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls, so the keyboard must reach it.
        tabIndex={0}
      >
        <table>
          <thead>
            <tr>
              {['Name', 'Done', 'Score', 'Hints'].map((name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
              {items
                .filter(({ asked }) => asked)
                .map(({ number, title }) => (
                  <th key={number} scope="col" title={title}>
                    {number}
                  </th>
                ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((handIn) => (
              <Row
                key={`${handIn.student} ${handIn.name}`}
                {...{ items, handIn }}
                onOpen={() => setOpen(handIn)}
              />
            ))}
          </tbody>
        </table>
      </div>
      <p className={styles.legend} aria-hidden>
        {EXPLAINED.map((standing) => (
          <span key={standing}>
            <StatusSign standing={standing} /> {STATUSES[standing]}
          </span>
        ))}
      </p>
      {more}
      {open && (
        <Dialog
          title={open.name}
          className={styles.dialog}
          onClose={() => setOpen(undefined)}
        >
          <p
            className={styles.aside}
          >{`Saved on ${TIME.format(new Date(open.saved))}, by the student’s own clock.`}</p>
          <ResultList
            items={items}
            results={open.results}
            student={open.student}
          />
        </Dialog>
      )}
    </section>
  );
}
