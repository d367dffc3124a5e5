import clsx from 'clsx';
import { useMemo, type ReactNode } from 'react';
import { Slider } from '../../components/controls/Slider.tsx';
import { Stepper } from '../../components/controls/Stepper.tsx';
import { termClasses } from '../../components/plot/marks.ts';
import {
  isSwitch,
  numberOf,
  parameterNamed,
  stopsOf,
} from '../../formats/parameter.ts';
import { formatInput } from '../../formats/quantity.ts';
import { isAsking } from '../../store/lessonSelectors.ts';
import {
  useActions,
  useGesture,
  useLesson,
  useSimulation,
} from '../lessonContext.ts';
import { ParameterField } from './ParameterField.tsx';
import styles from './Sliders.module.css';

/** A longer name leaves too little of a phone's width for its slider. */
const LONGEST_NAME_BESIDE = 10;

function ParameterSlider({
  name,
  stacked,
}: {
  name: string;
  stacked?: boolean;
}): ReactNode {
  const isChallenge = useLesson(({ step }) => step.solution !== undefined);
  const { parameters } = useSimulation();
  const value = useLesson((state) => numberOf(parameters, state.values, name));
  const { edit, change } = useActions();
  const gesture = useGesture();
  const parameter = parameterNamed(parameters, name);
  const stops = useMemo(
    () => (isSwitch(parameter) ? [] : stopsOf(parameter)),
    [parameter],
  );
  if (isSwitch(parameter)) return <ParameterField name={name} />;
  const { label, shortLabel, term, measure, min } = parameter;
  const slider = (
    <Slider
      {...{ label, stops, value }}
      valueText={formatInput(value, measure)}
      onChange={(stop) => edit({ [name]: stop })}
      gesture={gesture}
    />
  );
  const ownRow =
    stacked && (isChallenge || min < 0 || label.length > LONGEST_NAME_BESIDE);
  return (
    <div className={clsx(styles.slider, termClasses(term))}>
      <span className={styles.name} data-short={shortLabel} aria-hidden>
        <span>{label}</span>
      </span>
      {!ownRow && slider}
      <ParameterField name={name} />
      {ownRow && (
        <Stepper
          {...{ label, stops, value }}
          onChange={(stop) => change({ [name]: stop })}
        >
          {slider}
        </Stepper>
      )}
    </div>
  );
}

interface SlidersProps {
  className?: string;
  /** One under another, as among the words on a phone. */
  stacked?: boolean;
  /** The parameters, if they are not the step's `sliders`. */
  of?: readonly string[];
}

/** The few numbers that this step invites the student to slide. */
export function Sliders({ className, stacked, of }: SlidersProps): ReactNode {
  // A slider would try out the very change that a prediction asks about.
  const names =
    useLesson((state) => {
      const { step } = state;
      const isOwnCalculation =
        step.question?.answer !== undefined &&
        !step.set &&
        !step.question.locked;
      return isAsking(state) && !isOwnCalculation
        ? undefined
        : (of ?? step.sliders);
    }) ?? [];
  return (
    <div
      className={clsx(styles.sliders, stacked && styles.stacked, className)}
      data-count={stacked ? undefined : names.length}
    >
      {names.map((name) => (
        <ParameterSlider key={name} {...{ name, stacked }} />
      ))}
    </div>
  );
}
