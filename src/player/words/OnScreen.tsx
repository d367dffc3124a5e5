import type { ReactNode } from 'react';

export interface OnScreenProps {
  /** What is said in their place on paper. Symbols go between dollar signs. */
  paper: string;
  children: ReactNode;
}

/** Words that ask for a drag, which a printed page cannot take. */
export const OnScreen = ({ children }: OnScreenProps): ReactNode => children;
