import { use } from 'react';
import { readable } from '../loading/readable.ts';

type Typesetter = typeof import('./typeset.ts');

let loading: Promise<Typesetter> | undefined;

/** KaTeX is a third of a lesson's download, and no figure needs it, so it loads on its own. */
export function loadTypesetter(): Promise<Typesetter> {
  return (loading ??= readable(import('./typeset.ts')));
}

/** Suspends until KaTeX has loaded. */
export function useTypeset(): Typesetter['typeset'] {
  return use(loadTypesetter()).typeset;
}
