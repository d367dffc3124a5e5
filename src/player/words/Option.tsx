import { createContext, use, type ComponentType, type ReactNode } from 'react';
import type { Claim } from '../quantities.ts';

export interface OptionProps {
  /** Saved with the student's progress, so it never changes. */
  id: string;
  label: string;
  /** In a lesson: the replies are written for this option being the right one. */
  right?: boolean;
  /** The option's claim, which decides whether it is right. */
  holds?: Claim;
  /** The reply to a student who chose it. */
  children?: ReactNode;
}

export interface OptionsView {
  /** How this surface shows an option. Its `right` is for the question's numbers. */
  View: ComponentType<OptionProps>;
  right?: string;
}

export const OptionsContext = createContext<OptionsView | undefined>(undefined);

export function Option(props: OptionProps): ReactNode {
  const options = use(OptionsContext);
  if (!options) throw new Error('An Option needs a Predict around it.');
  return <options.View {...props} right={props.id === options.right} />;
}
