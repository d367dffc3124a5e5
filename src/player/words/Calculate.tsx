import { useId, useMemo, useRef, useState, type ReactNode } from 'react';
import buttons from '../../components/controls/Button.module.css';
import { NumberError } from '../../components/controls/NumberError.tsx';
import { useAnnouncement } from '../../components/useAnnouncement.ts';
import { parseMeasure, unitOf } from '../../formats/units.ts';
import type { Answer } from '../../store/lessonRecord.ts';
import { answeredValues, isAsking } from '../../store/lessonSelectors.ts';
import {
  useLesson,
  useLessonStore,
  useSettledValues,
  useSimulation,
} from '../lessonContext.ts';
import { quantityNamed, textOf } from '../quantities.ts';
import styles from './Calculate.module.css';
import { judgeTyped, type CalculateProps } from './calculation.ts';
import question from './Predict.module.css';
import { QuestionBox } from './QuestionBox.tsx';
import { showOutcome, useCommit } from './useCommit.ts';
import { Value } from './Value.tsx';

const REPLIES = {
  sign: 'The size is right, but the sign is wrong. Check which direction is positive.',
  near: 'That is close. Keep three significant figures in each step, and try again.',
  wrong: 'Check each number and its sign, and try again.',
};

/** What was said to the latest answer, with the numbers that it was about. Each reply has its own key, for a translator. */
function Reply({
  given,
  ...props
}: CalculateProps & { given: Answer }): ReactNode {
  const lesson = useLesson((state) => state.lesson);
  const step = useLesson((state) => state.step);
  const simulation = useSimulation();
  const now = useSettledValues();
  const values = useMemo(
    () => answeredValues({ lesson, step, answer: given }),
    [lesson, step, given],
  );
  const verdict =
    given.typed && judgeTyped(given.typed.value, simulation, values, props);
  const asked = quantityNamed(simulation, props.answer);
  if (!verdict)
    return (
      <p key="shown">
        The answer is <Value of={props.answer} />.
      </p>
    );
  if (textOf(asked, values) !== textOf(asked, now))
    return verdict === 'right' ? (
      <p key="was right">
        Your answer was right for the numbers that you had then. For these
        numbers, it is <Value of={props.answer} />.
      </p>
    ) : (
      <p key="changed">
        The numbers have changed since you checked that answer.
      </p>
    );
  if (verdict === 'right')
    return (
      <p key="right">
        <strong>Yes.</strong> It is <Value of={props.answer} />.
      </p>
    );
  return (
    <div key={given.typed?.text}>
      <strong>Not yet.</strong>{' '}
      {typeof verdict === 'string' ? REPLIES[verdict] : verdict.children}
    </div>
  );
}

function AnswerField(props: CalculateProps & { given?: Answer }): ReactNode {
  const { answer, label, given } = props;
  const store = useLessonStore();
  const simulation = useSimulation();
  const values = useSettledValues();
  const commit = useCommit();
  const [draft, setDraft] = useState<string>();
  const [problem, setProblem] = useState<Error>();
  const field = useRef<HTMLInputElement>(null);
  const id = useId();
  const { measure } = quantityNamed(simulation, answer);
  const text = draft ?? given?.typed?.text ?? '';

  /** The field goes once the question is answered, and focus must not fall to the page. */
  function focusQuestion(): void {
    field.current
      ?.closest<HTMLElement>('[role="group"]')
      ?.focus({ preventScroll: true });
  }

  function check(): void {
    try {
      const value = parseMeasure(text, measure);
      const right = judgeTyped(value, simulation, values, props) === 'right';
      store.getState().actions.submit({ text, value }, right);
      setDraft(undefined);
      setProblem(undefined);
      if (right) showOutcome(store.getState());
      if (right) return focusQuestion();
    } catch (error) {
      setProblem(error as Error);
    }
    field.current?.focus({ preventScroll: true });
  }

  function giveUp(): void {
    focusQuestion();
    commit();
  }

  return (
    <div className={styles.row}>
      {/* The whole keyboard, because an iPhone's decimal pad has no minus. */}
      <input
        ref={field}
        aria-label={label}
        aria-describedby={`${id}-unit ${id}-problem`}
        aria-invalid={problem !== undefined}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}

        value={text}
        onChange={({ target }) => setDraft(target.value)}
        onKeyDown={({ key }) => key === 'Enter' && check()}
      />
      <span id={`${id}-unit`} translate="no">
        {unitOf(measure)}
      </span>
      <button className={buttons.primary} onClick={check}>
        Check
      </button>
      <button className={question.link} onClick={giveUp}>
        Show the answer
      </button>
      {problem && (
        <span className={styles.problem} id={`${id}-problem`} role="alert">
          <NumberError
            text={text}
            error={problem}
            onChoose={(settled) => {
              setDraft(settled);
              setProblem(undefined);
            }}
          />
        </span>
      )}
    </div>
  );
}

/** A question whose answer is a typed number. It stays open until that is right, or is shown. */
export function Calculate(props: CalculateProps): ReactNode {
  const given = useLesson(
    ({ answer, record, step }) => answer ?? record.steps[step.id]?.attempt,
  );
  const asking = useLesson(isAsking);
  const reply = useRef<HTMLDivElement>(null);
  useAnnouncement(reply, given && JSON.stringify(given));
  return (
    <QuestionBox name="Your turn">
      {props.children}
      {asking && <AnswerField {...props} given={given} />}
      <div className={question.reply} ref={reply} data-reply>
        {given && <Reply {...props} given={given} />}
      </div>
    </QuestionBox>
  );
}
