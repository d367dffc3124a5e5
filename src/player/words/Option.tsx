import type { ReactNode } from 'react';
import { Prose } from '../../components/math/Prose.tsx';

import { useLesson } from '../lessonContext.ts';
import type { Facts } from '../quantities.ts';
import { OptionButton } from './OptionButton.tsx';
import { useCommit } from './useCommit.ts';

export interface OptionProps {
  /** Saved with the student's progress, so it never changes. */
  id: string;
  label: string;
  right?: boolean;
  /** The option's claim, which a test holds against the physics. */
  holds: (asked: Facts, revealed: Facts) => boolean;
  /** The reply to a student who chose it. */
  children?: ReactNode;
}

export function Option({
  id,
  label,
  right = false,
  children,
}: OptionProps): ReactNode {
  const answer = useLesson((state) => state.answer);
  const commit = useCommit();
  return (
    <OptionButton
      label={<Prose words={label} />}
      right={right}
      answered={answer !== undefined}
      chosen={answer?.option === id}
      onChoose={() => commit(id)}
    >
      {children}
    </OptionButton>
  );
}
