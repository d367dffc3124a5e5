import { useRef, type ReactNode } from 'react';
import { useAnnouncement } from '../../components/useAnnouncement.ts';
import {
  formatParameter,
  numberOf,
  parameterNamed,
  type Values,
} from '../../formats/parameter.ts';
import { isWhatIf, whatIfNumbers } from '../../store/questionNumbers.ts';
import {
  labelAmong,
  offeredParameters,
  valuesAtAnswer,
} from '../../store/stepValues.ts';
import { useActions, useLesson, useSettledLesson } from '../lessonContext.ts';
import { VanishingButton } from './VanishingButton.tsx';
import styles from './WhatIf.module.css';

function Differences(): ReactNode {
  const state = useLesson((state) => state);
  const { lesson, step, simulation, asked, values } = state;
  const { parameters } = simulation;
  const offered = offeredParameters(lesson, step);
  const atAnswer = valuesAtAnswer(parameters, step, asked);
  return Object.keys(whatIfNumbers(state)).map((name) => {
    const textIn = (numbers: Values): string =>
      formatParameter(
        parameterNamed(parameters, name),
        numberOf(parameters, numbers, name),
      );
    const [first, then] = [textIn(asked), textIn(atAnswer)];
    return (
      <tr key={name}>
        <th scope="row">{labelAmong(offered, name)}</th>
        <td translate="no">
          {first === then ? first : `${first}, then ${then}`}
        </td>
        <td translate="no">{textIn(values)}</td>
      </tr>
    );
  });
}

/** Names both sets of numbers, once the figure no longer has the question's. */
export function WhatIf(): ReactNode {
  const shown = useSettledLesson(isWhatIf);
  const { restoreAsked } = useActions();
  const words = useRef<HTMLDivElement>(null);
  useAnnouncement(words, shown);
  if (!shown) return null;
  return (
    <div className={styles.whatIf} role="group" aria-label="What if?">
      <div ref={words}>
        <strong>What if?</strong> The rest of this step follows the figure.
      </div>
      <table>
        <thead>
          <tr>
            <td />
            <th scope="col">Question</th>
            <th scope="col">Figure</th>
          </tr>
        </thead>
        <tbody>
          <Differences />
        </tbody>
      </table>
      <VanishingButton onClick={restoreAsked}>
        Use the question’s numbers
      </VanishingButton>
    </div>
  );
}
