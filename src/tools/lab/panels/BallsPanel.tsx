import clsx from 'clsx';
import { memo, useRef, useState, type ReactNode } from 'react';
import { shallow } from 'zustand/shallow';
import buttons from '../../../components/controls/Button.module.css';
import { Icon } from '../../../components/controls/Icon.tsx';
import { Switch } from '../../../components/controls/Switch.tsx';
import { termClasses } from '../../../components/plot/marks.ts';
import { ballName } from '../../../formats/ballName.ts';
import { unitOf } from '../../../formats/units.ts';
import type { Ball } from '../../../physics/ball.ts';
import {
  energyOf,
  momentumOf,
  scalesOf,
  type Scales,
} from '../../../physics/lab/manyBalls.ts';
import { formatReading, termOf, withoutUnit } from '../labReadings.ts';
import {
  addBall,
  removeBall,
  setFixed,
  setRadius,
} from '../store/ballEdits.ts';
import { useLab, useLabActions, useLabStore } from '../store/labContext.ts';
import { COLUMNS, type Column } from './ballColumns.ts';
import { LabField } from './LabField.tsx';
import styles from './Panels.module.css';
import { useThrottledTimeline } from './useThrottledTimeline.ts';

/** What a field holds at a readable size, with five fields to a line. */
const MOST_LETTERS = 7;

interface RowProps {
  index: number;
  columns: readonly Column[];
  /** Undefined in a column that does not apply to a fixed ball. */
  cells: readonly (string | undefined)[];
  selected: boolean;
}

function isSameRow(
  { cells, ...rest }: RowProps,
  { cells: nextCells, ...nextRest }: RowProps,
): boolean {
  return shallow(cells, nextCells) && shallow(rest, nextRest);
}

const Row = memo(function Row({
  index,
  columns,
  cells,
  selected,
}: RowProps): ReactNode {
  const { select, pause } = useLabActions();
  const name = ballName(index);
  return (
    <tr onFocus={() => select(index)}>
      <th scope="row">
        <button
          className={clsx(styles.letter, termClasses(termOf(index)))}
          aria-label={`Ball ${name}`}
          aria-pressed={selected}
          translate="no"
          onClick={() => select(index)}
        >
          {name}
        </button>
      </th>
      {columns.map((column, place) => (
        // A number that is still changing cannot be typed over.
        <td key={column.name} onFocus={pause}>
          {cells[place] ? (
            <LabField
              label={`${column.name} of ${name}`}
              shown={cells[place]}
              measure={column.measure}
              axis={column.axis}
              kind={column.measure === 'mass' ? 'size' : 'motion'}
              edit={(value) => column.edit(index, value)}
            />
          ) : (
            column.measure === 'mass' && <span>fixed</span>
          )}
        </td>
      ))}
    </tr>
  );
}, isSameRow);

function Details(props: {
  index: number;
  ball: Ball;
  scales: Scales;
  onRemove: () => void;
}): ReactNode {
  const { index, ball, scales, onRemove } = props;
  const track = useLab(({ scene }) => scene.track);
  const { tryChange } = useLabActions();
  const name = ballName(index);
  const momentum = momentumOf(ball);
  return (
    <div
      className={styles.details}
      role="group"
      aria-label={`More about ball ${name}`}
    >
      <div className={styles.line}>
        <span aria-hidden>
          <b
            className={clsx('value', termClasses(termOf(index)))}
            translate="no"
          >
            {name}
          </b>{' '}
          radius
        </span>
        <LabField
          key={index}
          label={`Radius of ${name}`}
          shown={`${withoutUnit(ball.radius, 'length', { ...scales, length: 0 }, 4)}\u00a0m`}
          measure="length"
          kind="size"
          edit={(radius) => setRadius(index, radius)}
        />
        <Switch
          label="Fixed"
          on={ball.fixed === true}
          onChange={(fixed) => tryChange(setFixed(index, fixed))}
        />
        <button
          className={buttons.quiet}
          aria-label={`Remove ball ${name}`}
          onClick={onRemove}
        >
          <Icon name="bin" />
          <span className={buttons.roomy}>Remove</span>
        </button>
      </div>
      <div className={styles.line}>
        <span className="value term-momentum" translate="no">
          p = {formatReading(track ? momentum.x : momentum, 'momentum', scales)}
        </span>
        <span className="value term-energy" translate="no">
          K = {formatReading(energyOf(ball), 'energy', scales)}
        </span>
      </div>
    </div>
  );
}

/** Every ball's numbers at the moment on show, to read or to type. */
export function BallsPanel(): ReactNode {
  const store = useLabStore();
  const { recording, cursor } = useThrottledTimeline(200);
  const selected = useLab((state) => state.selected);
  const [polar, setPolar] = useState(false);
  const adder = useRef<HTMLButtonElement>(null);
  const { scene } = recording;
  const balls = recording.ballsAt(cursor);
  const scales = scalesOf(scene);
  const columns =
    COLUMNS[scene.track ? 'track' : polar ? 'polar' : 'components'];
  const chosen = balls[selected];
  // Judged at the start, so that the layout holds still during playback.
  const long = scene.balls.some((ball) =>
    columns.some(({ show }) => show(ball, scales).length > MOST_LETTERS),
  );

  function add(fixed: boolean): void {
    const { actions } = store.getState();
    if (!actions.tryChange(addBall(fixed))) return;
    actions.select(store.getState().scene.balls.length - 1);
  }

  function remove(): void {
    store.getState().actions.tryChange(removeBall(selected));
    if (balls.length === 1) adder.current?.focus();
  }

  return (
    <div className={styles.panel}>
      <div className={styles.line}>
        <button
          className={buttons.button}
          onClick={() => add(false)}
          ref={adder}
        >
          Add a ball
        </button>
        <button className={buttons.button} onClick={() => add(true)}>
          Add a bumper
        </button>
      </div>
      {chosen && (
        <Details
          index={selected}
          ball={chosen}
          scales={scales}
          onRemove={remove}
        />
      )}
      {!scene.track && (
        <Switch label="Speed and direction" on={polar} onChange={setPolar} />
      )}
      <table className={styles.values} aria-label="Values" data-long={long}>
        <thead>
          <tr>
            <td />
            {columns.map(({ heading, measure }) => (
              <th key={heading}>
                {heading} <small translate="no">{unitOf(measure)}</small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {balls.map((ball, index) => (
            <Row
              key={index}
              {...{ index, columns }}
              selected={index === selected}
              cells={columns.map(({ show, freeOnly }) =>
                ball.fixed && freeOnly ? undefined : show(ball, scales),
              )}
            />
          ))}
        </tbody>
      </table>
    </div>
  );
}
