import clsx from 'clsx';
import { useMemo, type ReactNode } from 'react';
import {
  isSwitch,
  numberOf,
  NUMBERS,
  showNumber,
  type NumberName,
} from '../../formats/numbers.ts';
import { stopsFor } from '../../formats/stops.ts';
import { useActions, useGesture, useScene } from '../../store/sceneContext.ts';
import { isAsking } from '../../store/sceneStore.ts';
import { Slider } from '../controls/Slider.tsx';
import { termClasses } from '../plot/marks.ts';
import { SceneField } from './SceneField.tsx';
import styles from './Sliders.module.css';

const SHORT_NAMES: Partial<Record<NumberName, string>> = {
  restitution: 'e',
  frameRate: '',
  angle: 'Angle',
  grainMass: 'Mass',
};

function SceneSlider({ name }: { name: NumberName }): ReactNode {
  const { label, ball } = NUMBERS[name];
  const value = useScene((state) => numberOf(state.setup, name));
  const { edit } = useActions();
  const stops = useMemo(() => stopsFor(name), [name]);
  return (
    <div className={clsx(styles.slider, termClasses(ball))}>
      <span
        className={styles.name}
        data-short={SHORT_NAMES[name] ?? ball?.toUpperCase()}
        aria-hidden
      >
        <span>{label}</span>
      </span>
      <Slider
        {...{ label, stops, value }}
        valueText={showNumber(name, value)}
        onChange={(stop) => edit({ [name]: stop })}
        gesture={useGesture()}
      />
      <SceneField name={name} />
    </div>
  );
}

/** The few numbers that this step invites the student to slide. */
export function Sliders({ className }: { className?: string }): ReactNode {
  // A slider would try out the very change that a question asks about.
  const names =
    useScene((state) => (isAsking(state) ? undefined : state.step.sliders)) ??
    [];
  return (
    <div className={clsx(styles.sliders, className)} data-count={names.length}>
      {names.map((name) =>
        isSwitch(name) ? (
          <SceneField key={name} name={name} />
        ) : (
          <SceneSlider key={name} name={name} />
        ),
      )}
    </div>
  );
}
