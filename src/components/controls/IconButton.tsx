import type { ButtonHTMLAttributes, ReactNode } from 'react';
import buttons from './Button.module.css';
import { Icon, type IconName } from './Icon.tsx';

interface IconButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  icon: IconName;
  name: string;
  /** Shown beside the icon where there is room. They must be part of the name. */
  words?: string;
}

export function IconButton(props: IconButtonProps): ReactNode {
  const { icon, name, words, ...button } = props;
  return (
    <button
      className={buttons.quiet}
      aria-label={name}
      title={name}
      {...button}
    >
      <Icon name={icon} />
      {words && <span className={buttons.roomy}>{words}</span>}
    </button>
  );
}
