import type { Lesson } from './catalog.ts';
import Words, { steps } from './explanation.mdx';

/** The steps that take apart any one collision, at any restitution. */
export const EXPLANATION: Pick<Lesson, 'steps' | 'loadWords'> = {
  steps,
  loadWords: () => Promise.resolve(Words),
};
