import clsx from 'clsx';
import { use, type ReactNode } from 'react';
import { termClasses } from '../../components/plot/marks.ts';
import { unitOf, withUnit } from '../../formats/units.ts';
import {
  useFromValues,
  useLesson,
  useSettledValues,
  useSimulation,
} from '../lessonContext.ts';
import { quantityNamed, roundedOf, textOf } from '../quantities.ts';
import { withSteadyDigits } from '../steadyDigits.ts';
import { FewestFiguresContext } from './Givens.tsx';
import { LiveNumber } from './LiveNumber.tsx';

/** A live number in a sentence, with its unit and its colour. */
export function Value(props: { of: string; unsigned?: boolean }): ReactNode {
  const { of: name, unsigned } = props;
  const simulation = useSimulation();
  const settled = useSettledValues();
  const quantity = quantityNamed(simulation, name);
  const time = useLesson((state) => (quantity.timed ? state.time : undefined));
  const fewest = use(FewestFiguresContext);
  const text = useFromValues((values) => {
    const { value, figures } = roundedOf(quantity, values, time, fewest);
    const shown = { value: unsigned ? Math.abs(value) : value, figures };
    const model = withSteadyDigits(quantity.scaled(values), simulation, {
      values,
      settled,
    });
    return withUnit(
      textOf(quantity, values, shown, model),
      unitOf(quantity.measure),
    );
  });
  return (
    <span className={clsx('value', termClasses(quantity.term))} translate="no">
      <LiveNumber text={text} />
    </span>
  );
}
