import { useRef, type ReactNode } from 'react';
import buttons from '../../components/controls/Button.module.css';
import styles from './Predict.module.css';

interface QuestionButton {
  name: string;
  action: () => void;
}

export interface QuestionFrameProps {
  name: string;
  /** It has been answered, and the figure has other numbers now. */
  isRecord?: boolean;
  /** Beside the heading. */
  links?: readonly (QuestionButton | false)[];
  /** Under the words. */
  commit?: QuestionButton;
  children: ReactNode;
}

/** A question's heading and buttons, around its words. */
export function QuestionFrame(props: QuestionFrameProps): ReactNode {
  const { name, isRecord, links = [], commit, children } = props;
  const root = useRef<HTMLDivElement>(null);

  /** These buttons vanish when pressed, and focus must not fall to the page. */
  function press({ action }: QuestionButton): void {
    action();
    root.current?.focus({ preventScroll: true });
  }

  return (
    <div
      className={styles.predict}
      role="group"
      aria-label={name}
      data-record={isRecord || undefined}
      tabIndex={-1}
      ref={root}
    >
      <div className={styles.heading}>
        <span aria-hidden={!isRecord}>
          {isRecord ? 'With the question’s numbers' : name}
        </span>
        {links.map(
          (link) =>
            link && (
              <button
                key={link.name}
                className={styles.link}
                onClick={() => press(link)}
              >
                {link.name}
              </button>
            ),
        )}
      </div>
      {children}
      {commit && (
        <button
          className={`${buttons.button} ${styles.commit}`}
          onClick={() => press(commit)}
        >
          {commit.name}
        </button>
      )}
    </div>
  );
}
