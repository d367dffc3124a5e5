import {
  numberOf,
  withinRange,
  type NumberName,
} from '../../formats/numbers.ts';
import { writeLinkNumbers } from '../../formats/numbersLink.ts';
import type { Setup } from '../../physics/setup.ts';
import { stepPath, withQuery } from '../address.ts';

const CARRIED: NumberName[] = [
  'massA',
  'massB',
  'vAx',
  'vAy',
  'vBx',
  'vBy',
  'angle',
];

/** The lesson and step behind each step of an explanation. */
const SOURCES: Record<string, [number, string, string]> = {
  split: [2, 'normal-and-tangent', 'split'],
  collide: [2, 'normal-and-tangent', 'normal-parts'],
  add: [2, 'normal-and-tangent', 'add'],
  plane: [3, 'line-and-ellipse', 'glancing'],
  ledger: [2, 'normal-and-tangent', 'ledger'],
};

/** A link to the lesson, with this collision's numbers if the lesson can take them. */
export function lessonFor(
  stepId: string,
  setup: Setup,
): { path: string; words: string } {
  const [number, slug = '', step] = SOURCES[stepId] ?? [];
  const numbers = CARRIED.map(
    (name) => [name, Number(numberOf(setup, name).toPrecision(6))] as const,
  );
  const fits =
    setup.restitution === 1 &&
    numbers.every(([name, value]) => withinRange(name, value) === value);
  const path = stepPath(slug, step);
  if (!fits) return { path, words: `Lesson ${number} explains this` };
  return {
    path: withQuery(path, ...writeLinkNumbers(Object.fromEntries(numbers))),
    words: `Open this collision in lesson ${number}`,
  };
}
