import clsx from 'clsx';
import type { ReactNode } from 'react';
import formula from '../../components/math/Formula.module.css';
import { useTypeset } from '../../components/math/useTypeset.ts';
import {
  useLesson,
  useSettledValues,
  useSimulation,
} from '../../player/lessonContext.ts';
import { fadingStyle } from '../../player/words/fading.ts';
import type { FormulaProps } from '../../player/words/Formula.tsx';
import { fillSlots } from '../../player/words/slots.ts';
import styles from './StaticLesson.module.css';

/** A formula with the step's numbers written in. */
export function StaticFormula({ tex, display, tail }: FormulaProps): ReactNode {
  const simulation = useSimulation();
  const values = useSettledValues();
  const time = useLesson((state) => state.time);
  const typeset = useTypeset();
  const filled = fillSlots(tex, simulation, values, time);
  const html = typeset(filled, { displayMode: display, fleqn: true });
  return (
    <span
      className={
        display ? clsx(formula.display, styles.formula) : formula.inline
      }
    >
      <span
        translate="no"
        style={fadingStyle(tex, simulation, values)}
        dangerouslySetInnerHTML={{ __html: html }}
      />
      {tail}
    </span>
  );
}
