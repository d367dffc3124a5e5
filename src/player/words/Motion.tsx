import type { ReactNode } from 'react';
import { useFromValues, useSimulation } from '../lessonContext.ts';
import { factsOf } from '../quantities.ts';
import { Value } from './Value.tsx';

/** A velocity on a track as a book's problem gives it, in words and without a sign. */
export function Motion({ of }: { of: string }): ReactNode {
  const simulation = useSimulation();
  const sign = useFromValues((values) =>
    Math.sign(factsOf(simulation, values)[of] as number),
  );
  const speed = <Value of={of} unsigned />;
  // The outer element stays, because a translator replaces the text beside it.
  return (
    <span>
      {sign > 0 && <span>moves to the right at {speed}</span>}
      {sign < 0 && <span>moves to the left at {speed}</span>}
      {sign === 0 && <span>is at rest</span>}
    </span>
  );
}
