import clsx from 'clsx';
import type { ReactNode } from 'react';
import { termClasses } from '../../components/plot/marks.ts';
import { unitOf, withUnit } from '../../formats/units.ts';
import { useFromValues, useLesson, useSimulation } from '../lessonContext.ts';
import { quantityNamed, roundedOf, textOf } from '../quantities.ts';
import { LiveNumber } from './LiveNumber.tsx';

/** A live number in a sentence, with its unit and its colour. */
export function Value({ of: name }: { of: string }): ReactNode {
  const quantity = quantityNamed(useSimulation(), name);
  const time = useLesson((state) => (quantity.timed ? state.time : undefined));
  const text = useFromValues((values) =>
    withUnit(
      textOf(quantity, values, roundedOf(quantity, values, time)),
      unitOf(quantity.measure),
    ),
  );
  return (
    <span className={clsx('value', termClasses(quantity.term))} translate="no">
      <LiveNumber text={text} />
    </span>
  );
}
