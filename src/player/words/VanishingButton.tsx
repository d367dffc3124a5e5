import type { ReactNode } from 'react';
import question from './Predict.module.css';

/** A button among the words that goes away when it is pressed. The focus must not fall to the page. */
export function VanishingButton(props: {
  onClick: () => void;
  children: ReactNode;
}): ReactNode {
  return (
    <button
      className={question.link}
      onClick={({ currentTarget }) => {
        currentTarget.closest('article')?.focus({ preventScroll: true });
        props.onClick();
      }}
    >
      {props.children}
    </button>
  );
}
