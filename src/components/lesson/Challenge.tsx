import { useEffect, type ReactNode } from 'react';
import { withNumbers, type Numbers } from '../../formats/numbers.ts';
import { factsOf, type Condition } from '../../store/readings.ts';
import {
  useFromEncounter,
  useSceneStore,
  useSettledEncounter,
} from '../../store/sceneContext.ts';
import { defaultSetup } from '../../store/stepSetup.ts';
import { Icon } from '../controls/Icon.tsx';
import styles from './Challenge.module.css';
import { More } from './More.tsx';
import question from './Predict.module.css';

export interface ChallengeProps {
  goal: Condition;
  /** One set of numbers that meets the goal, from the step's own. */
  solution: Numbers;
  hint: string;
  /** What to say when the goal is met. */
  praise: string;
  children: ReactNode;
}

export function Challenge(props: ChallengeProps): ReactNode {
  const { goal, solution, hint, praise, children } = props;
  const store = useSceneStore();
  const met = useFromEncounter((encounter) => goal(factsOf(encounter)));
  // Sweeping a slider past the goal shows it, but only stopping there counts.
  const settledOn = goal(factsOf(useSettledEncounter()));
  useEffect(() => {
    const { setGoalMet } = store.getState().actions;
    setGoalMet(settledOn);
    return () => setGoalMet(false);
  }, [settledOn, store]);

  function showSolution(): void {
    const { actions, step, lessonNumbers } = store.getState();
    actions.change(withNumbers(defaultSetup(step, lessonNumbers), solution));
  }

  return (
    <div className={question.predict} role="group" aria-label="Challenge">
      <div className={question.heading} aria-hidden>
        Challenge
      </div>
      {children}
      <div className={styles.verdict} role="status" data-met={met}>
        {met && <Icon name="tick" />}
        {met ? praise : 'Not there yet'}
      </div>
      <More title="A hint">
        <p>
          {hint}{' '}
          <button className={question.link} onClick={showSolution}>
            Show a solution
          </button>
        </p>
      </More>
    </div>
  );
}
