import { type ReactNode, useRef } from 'react';
import { useAnnouncement } from '../../components/useAnnouncement.ts';
import {
  type NumbersSource,
  numbersSource,
} from '../../store/numbersSource.ts';
import { useSettledLesson, useActions } from '../lessonContext.ts';
import styles from './NumbersNotice.module.css';
import { VanishingButton } from './VanishingButton.tsx';

interface Notice {
  text: string;
  button?: { name: string; action: 'showOwnNumbers' | 'restoreEarlier' };
}

const NOTICES: Record<NumbersSource, Notice> = {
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
        <VanishingButton onClick={actions[button.action]}>
          {button.name}
        </VanishingButton>
      )}
    </div>
  );
}
