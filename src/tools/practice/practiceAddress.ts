import type { Kind } from '../../content/problems/kind.ts';
import { kindNamed } from '../../content/problems/kinds.ts';
import { withQuery, type Address } from '../../site/address.ts';
import { kindsOf } from './kindLessons.ts';

export interface PracticeProblem {
  kind: Kind;
  seed: number;
  /** A lesson's slug, `course` or `all`, if several kinds take turns. */
  lesson?: string;
}

export const MOST_SEED = 999_999;

export function randomSeed(): number {
  return 1 + Math.floor(Math.random() * MOST_SEED);
}

/** A whole number from a query, or an error that names the key. */
export function readWholeParameter(
  query: URLSearchParams,
  key: string,
  most: number,
): number | undefined {
  const text = query.get(key);
  if (text === null) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most)
    return Number(text);
  throw new RangeError(
    `${key}: Use a whole number from 1 to ${most}, not “${text}”.`,
  );
}

export const readSeed = (query: URLSearchParams): number | undefined =>
  readWholeParameter(query, 'seed', MOST_SEED);

/** Undefined for the list of kinds. Throws an error that says why, if the address is damaged. */
export function readPracticeProblem({
  query,
}: Pick<Address, 'query'>): PracticeProblem | undefined {
  const [id, lesson] = [query.get('kind'), query.get('lesson') ?? undefined];
  const first = lesson === undefined ? undefined : kindsOf(lesson)[0];
  const kind = id === null ? first : kindNamed(id);
  return kind && { kind, seed: readSeed(query) ?? randomSeed(), lesson };
}

export function practicePath({ kind, seed, lesson }: PracticeProblem): string {
  return withQuery(
    '/practice',
    `kind=${kind.id}`,
    `seed=${seed}`,
    lesson && `lesson=${lesson}`,
  );
}

/** Not random, so that a class with one link gets the same sequence. */
export function nextProblem({
  kind,
  seed,
  lesson,
}: PracticeProblem): PracticeProblem {
  const kinds = lesson ? kindsOf(lesson) : [kind];
  const next = kinds[(kinds.indexOf(kind) + 1) % kinds.length] ?? kind;
  return { kind: next, seed: (seed % MOST_SEED) + 1, lesson };
}
