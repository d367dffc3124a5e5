import type { ReactNode } from 'react';
import { useCondition } from '../lessonContext.ts';
import type { Condition } from '../quantities.ts';

/** A sentence within a paragraph, which is left out when it would not be true. */
export function If(props: { when: Condition; children: ReactNode }): ReactNode {
  // The outer element stays, because a translator replaces the text beside it.
  return (
    <span>{useCondition(props.when) && <span>{props.children}</span>}</span>
  );
}
