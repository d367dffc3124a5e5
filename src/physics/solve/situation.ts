import { length, ORIGIN, vec, type Vec } from '../vec.ts';
import type { Name, Values } from './algebra/expression.ts';

export type Body = 'a' | 'b' | 'c';
export type When = 'before' | 'after';

export const MOMENTS: readonly When[] = ['before', 'after'];

/**
 * Any momentum problem: what happens, what is given and what is asked.
 *
 * A quantity's name is its key in a link, and ends in 2 after the collision. A
 * vector such as `va2` has the parts `va2.x`, `.y`, `.size` and `.angle`, and
 * `.n` and `.t` along the normal and the tangent. On a line it has only `.x`.
 */
export interface Situation {
  bodies: readonly Body[];
  inPlane: boolean;
  /** B is too heavy for its velocity to change. */
  wall?: boolean;
  /** The bodies leave as one. */
  stick?: boolean;
  /** The bodies start as one. */
  burst?: boolean;
  /** A track holds B to the x axis. */
  rail?: boolean;
  /** The line runs up and down, and up is positive. */
  vertical?: boolean;
  given: Values;
  /** Given values that were written with no sign and no direction, and so may be only sizes. */
  unsigned?: readonly Name[];
  asked: readonly Name[];
  /** The corners of a graph of the force on A against time. */
  graph?: readonly Vec[];
  /** Quantities that are given as multiples of an unknown: `mb` is 3 times `m`. */
  multiples?: readonly { name: Name; times: number; of: Name }[];
  /** Of the given values. A value that has none is exact. */
  uncertainty?: Values;
  /** The uncertainties were stated, and not only implied by rounding. */
  statedUncertainty?: boolean;
}

/** What happens, without any of its numbers. */
export type Shape = Omit<Situation, 'given' | 'asked'>;

export const suffixOf = (when: When): string => (when === 'after' ? '2' : '');

/** Bodies that move as one share a velocity, `v` or `v2`. */
export function velocityName(
  { wall, stick, burst }: Shape,
  body: Body,
  when: When,
): Name {
  if (wall && body === 'b') return 'vb';
  const together = !wall && (when === 'after' ? stick : burst);
  return `v${together ? '' : body}${suffixOf(when)}`;
}

export function movableBodies({ bodies, wall }: Shape): readonly Body[] {
  return wall ? ['a'] : bodies;
}

/** Whether A meets only something fixed. */
export const isLone = (shape: Shape): boolean =>
  movableBodies(shape).length === 1;

export function bounces({ bodies, stick, burst }: Shape): boolean {
  return bodies.length === 2 && !stick && !burst;
}

export function axesOf({ inPlane }: Situation): readonly ('x' | 'y')[] {
  return inPlane ? ['x', 'y'] : ['x'];
}

/** Whether the problem gives or asks for any of these quantities. */
export function mentions(
  { given, asked }: Situation,
  ...names: Name[]
): boolean {
  return names.some((name) => name in given || asked.includes(name));
}

export function givesPartOf({ given }: Situation, vector: Name): boolean {
  return Object.keys(given).some((name) => name.startsWith(`${vector}.`));
}

/** Whether the problem gives every mass and velocity, as an experiment does. */
export function isMeasured(situation: Situation): boolean {
  const { bodies, given, rail } = situation;
  const has = (vector: Name, ...parts: string[]): boolean =>
    parts.every((part) => `${vector}.${part}` in given);
  const isGiven = (vector: Name): boolean =>
    has(vector, ...axesOf(situation)) || has(vector, 'size', 'angle');
  return (
    !isLone(situation) &&
    !rail &&
    bodies.every(
      (body) =>
        `m${body}` in given &&
        MOMENTS.every((when) => isGiven(velocityName(situation, body, when))),
    )
  );
}

/** The body whose direction after an elastic collision is given, without its speed. */
export function aimedBody(situation: Situation): Body | undefined {
  const { bodies, given } = situation;
  const [body, another] = bodies.filter((body) =>
    givesPartOf(situation, `v${body}2`),
  );
  const isAimed =
    `v${body}2.angle` in given && !(`v${body}2.size` in given) && !another;
  return isAimed && bodies.length === 2 && given.e === 1 ? body : undefined;
}

export function vectorIn(
  { inPlane }: Situation,
  values: Values,
  name: Name,
): Vec | undefined {
  const [x, y] = [values[`${name}.x`], inPlane ? values[`${name}.y`] : 0];
  return x === undefined || y === undefined ? undefined : vec(x, y);
}

/** Each body's velocity, if it is known. */
export function velocitiesAt(
  situation: Situation,
  values: Values,
  when: When,
): (Vec | undefined)[] {
  return situation.bodies.map((body) =>
    vectorIn(situation, values, velocityName(situation, body, when)),
  );
}

/** Of the velocities that are known. */
export function topSpeedIn(situation: Situation, values: Values): number {
  const all = MOMENTS.flatMap((when) => velocitiesAt(situation, values, when));
  return Math.max(...all.map((velocity = ORIGIN) => length(velocity)));
}
