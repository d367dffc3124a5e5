import {
  useDeferredValue,
  useEffect,
  useMemo,
  useRef,
  useState,
  type ReactNode,
} from 'react';
import buttons from '../../components/controls/Button.module.css';
import { Choice } from '../../components/controls/Choice.tsx';
import { NumberField } from '../../components/controls/NumberField.tsx';
import type { Kind } from '../../content/problems/kind.ts';
import { KINDS } from '../../content/problems/kinds.ts';
import { worksheets } from '../../content/problems/worksheets.ts';

import { rewriteAddress, useAddress, withQuery } from '../../site/address.ts';
import { Linked } from '../../site/Linked.tsx';
import { ToolPage } from '../../site/ToolPage.tsx';
import { lessonNumberOf } from './kindLessons.ts';
import { OpenSet } from './OpenSet.tsx';
import { randomSeed } from './practiceAddress.ts';
import { setCode } from './setCode.ts';
import { Key, Sheets } from './Sheets.tsx';
import { usePrint } from './usePrint.ts';
import styles from './Worksheet.module.css';
import {
  MOST,
  readWhole,
  readWorksheetSettings,
  worksheetPath,
  type WorksheetSettings,
} from './worksheetAddress.ts';

const COUNTS = [
  ['count', 'Problems a sheet'],
  ['versions', 'Versions'],
] as const;

function WorksheetMaker({
  initial,
}: {
  initial: WorksheetSettings;
}): ReactNode {
  const { view } = useAddress();
  const [settings, setSettings] = useState(initial);
  const change = (part: Partial<WorksheetSettings>): void =>
    setSettings((current) => ({ ...current, ...part }));
  const path = worksheetPath(settings);
  useEffect(() => rewriteAddress(withQuery(path, view)), [path, view]);

  // Hundreds of figures take a moment, and the controls need not wait for them.
  const shown = useDeferredValue(settings);
  const sheets = useMemo(() => worksheets(shown), [shown]);
  const { kinds, count } = settings;

  const code = setCode(shown);

  const counts = useRef<HTMLDivElement>(null);
  const print = usePrint(shown === settings, counts);

  function toggle(kind: Kind): void {
    const next = KINDS.filter(
      (other) => kinds.includes(other) !== (other === kind),
    );
    if (next.length > 0)
      change({
        kinds: next,
        count: Math.min(MOST.count, Math.max(count, next.length)),
        distinct: true,
      });
  }

  return (
    <ToolPage
      title="Worksheets"
      thing={settings.key ? 'key' : 'set of sheets'}
      path={path}
    >
      <div className={styles.controls}>
        <fieldset>
          <legend>Kinds of problem, at least one</legend>
          {KINDS.map((kind) => (
            <label key={kind.id}>
              <input
                type="checkbox"
                checked={kinds.includes(kind)}
                onChange={() => toggle(kind)}
              />
              {kind.title} <small>lesson {lessonNumberOf(kind)}</small>
            </label>
          ))}
        </fieldset>
        <div className={styles.line} ref={counts}>
          {COUNTS.map(([name, label]) => (
            <span key={name}>
              <span aria-hidden>{label}</span>
              <NumberField
                label={label}
                shown={String(settings[name])}
                read={(text) => readWhole(text, MOST[name])}
                // More versions must leave a released link's earlier ones as they are.
                onChange={(value) =>
                  change({
                    [name]: value,
                    ...(name === 'count' &&
                      value !== count && { distinct: true }),
                  })
                }
              />
            </span>
          ))}
          <button
            className={buttons.button}
            onClick={() => change({ seed: randomSeed(), distinct: true })}
          >
            Other numbers
          </button>
          <Choice
            label="Show"
            options={{ sheets: 'Sheets', key: 'Key' }}
            chosen={settings.key ? 'key' : 'sheets'}
            onChoose={(side) => change({ key: side === 'key' })}
          />
          <button className={buttons.primary} onClick={print}>
            {settings.key ? 'Print the key' : 'Print the sheets'}
          </button>
        </div>
        <p role="status">
          {count < kinds.length
            ? `A sheet has room for only the first ${count} of these ${kinds.length} kinds.`
            : 'This page’s link always gives these same sheets. Anyone who has it, or the code that is printed on them, can also see the key.'}
        </p>
        <OpenSet onOpen={(options) => change({ ...options, key: true })} />
      </div>
      {shown.key ? (
        <Key sheets={sheets} code={code} />
      ) : (
        <Sheets sheets={sheets} code={code} />
      )}
    </ToolPage>
  );
}

export default function Worksheet(): ReactNode {
  return (
    <Linked read={readWorksheetSettings} page="Worksheets">
      {(initial) => <WorksheetMaker initial={initial} />}
    </Linked>
  );
}
