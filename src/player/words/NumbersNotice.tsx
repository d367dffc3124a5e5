import { type ReactNode, useRef } from 'react';
import { useAnnouncement } from '../../components/useAnnouncement.ts';
import {
  type NumbersSource,
  numbersSource,
} from '../../store/numbersSource.ts';
import { useSettledLesson, useActions } from '../lessonContext.ts';
import styles from './NumbersNotice.module.css';
import question from './Predict.module.css';

interface Notice {
  text: string;
  button?: { name: string; action: 'showOwnNumbers' | 'restoreEarlier' };
}

const NOTICES: Record<NumbersSource, Notice> = {
  linkWaiting: {
    text: 'This question has its own numbers. The link’s numbers will appear with the answer.',
  },
  link: {
    text: 'You opened this lesson with other numbers. Your own are kept.',
    button: { name: 'Use my numbers', action: 'showOwnNumbers' },
  },
  replaced: {
    text: 'Your earlier numbers are kept.',
    button: { name: 'Use my earlier numbers', action: 'restoreEarlier' },
  },
  step: {
    text: 'This step has its own numbers. Yours are kept for the other steps.',
  },
};

/** Says whose numbers are in use, whenever they are not the student's latest. */
export function NumbersNotice(): ReactNode {
  const source = useSettledLesson(numbersSource);
  const actions = useActions();

  const sentence = useRef<HTMLSpanElement>(null);
  useAnnouncement(sentence, source);
  if (!source) return null;
  const { text, button } = NOTICES[source];
  return (
    <div className={styles.notice}>
      <span ref={sentence}>{text}</span>
      {button && (
        <button
          className={question.link}
          onClick={({ currentTarget }) => {
            // The button may vanish, and focus must not fall to the page.
            currentTarget.closest('article')?.focus({ preventScroll: true });
            actions[button.action]();
          }}
        >
          {button.name}
        </button>
      )}
    </div>
  );
}
