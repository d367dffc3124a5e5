import { useEffect, useRef, type ReactNode } from 'react';
import { Icon } from '../../components/controls/Icon.tsx';
import { useAnnouncement } from '../../components/useAnnouncement.ts';
import styles from './Predict.module.css';

interface OptionButtonProps {
  label: ReactNode;
  /** Missing if the question has no right answer. */
  right?: boolean;
  answered: boolean;
  chosen: boolean;
  onChoose: () => void;
  /** The reply to a student who chose it. */
  children?: ReactNode;
}

export function OptionButton(props: OptionButtonProps): ReactNode {
  const { label, right, answered, chosen, onChoose, children } = props;
  const wrong = chosen && right === false;
  const verdict = answered && (right ? 'right' : wrong ? 'wrong' : 'other');

  const reply = useRef<HTMLDivElement>(null);
  useAnnouncement(reply, chosen);
  const justChosen = useRef(false);
  useEffect(() => {
    if (justChosen.current) reply.current?.scrollIntoView({ block: 'nearest' });
    justChosen.current = false;
  }, [chosen]);

  return (
    <>
      <button
        className={styles.option}
        data-verdict={verdict || undefined}
        aria-pressed={chosen || undefined}
        aria-disabled={answered}
        onClick={() => {
          if (answered) return;
          justChosen.current = true;
          onChoose();
        }}
      >
        {label}
        {verdict === 'right' && (
          <span className="spoken"> (the right answer)</span>
        )}

        {verdict === 'right' && <Icon name="tick" />}
        {verdict === 'wrong' && <Icon name="cross" />}
      </button>
      {chosen && (
        <div className={styles.reply} ref={reply}>
          <strong>
            {right ? 'Yes.' : wrong ? 'Not correct.' : 'Thank you.'}
          </strong>{' '}
          {children}
        </div>
      )}
    </>
  );
}
