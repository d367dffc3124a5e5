import {
  apply,
  either,
  product,
  square,
  sum,
  type Expression,
  type Name,
} from '../algebra/expression.ts';
import type { Equation } from '../algebra/rearrange.ts';
import { axesOf, type Situation } from '../situation.ts';

/** The principles that a working can cite. */
export type Law =
  | 'multiple'
  | 'resolve'
  | 'magnitude'
  | 'body-momentum'
  | 'body-energy'
  | 'total-momentum'
  | 'momentum'
  | 'momentum-size'
  | 'rail'
  | 'carried'
  | 'relative'
  | 'restitution'
  | 'elastic'
  | 'smooth'
  | 'head-on'
  | 'normal'
  | 'split'
  | 'rebuild'
  | 'right-angle'
  | 'circle'
  | 'total-energy'
  | 'energy'
  | 'released'
  | 'lost'
  | 'reduced-mass'
  | 'impulse'
  | 'area'
  | 'mean-force'
  | 'mean-speed'
  | 'displacement'
  | 'relative-speed'
  | 'fall'
  | 'rise'
  | 'slide'
  | 'spring'
  | 'coast'
  | 'centre'
  | 'deflection'
  | 'drift'
  | 'difference';

export interface Relation extends Equation {
  law: Law;
  /** It only gives the name on its left. It is never solved backwards, or checked. */
  oneWay?: boolean;
}

export function relation(
  law: Law,
  left: Expression,
  right: Expression,
): Relation {
  return { law, left, right };
}

export function formula(law: Law, name: Name, right: Expression): Relation {
  return { law, left: name, right, oneWay: true };
}

/** A formula, unless the problem gives its result: then it says something of the rest. */
export function definition(
  { given }: Situation,
  ...[law, name, right]: Parameters<typeof formula>
): Relation {
  return { ...formula(law, name, right), oneWay: !(name in given) };
}

export const half = (...factors: Expression[]): Expression =>
  apply('half', product(...factors));

/** The component of a vector by its size and direction. */
export function resolved(vector: Name, axis: string): Expression {
  const ratio = apply(axis === 'x' ? 'cos' : 'sin', `${vector}.angle`);
  return product(`${vector}.size`, ratio);
}

/** Where only the direction is given, the one unknown is the size. */
export function component(
  { given }: Situation,
  vector: Name,
  axis: string,
): Expression {
  const name = `${vector}.${axis}`;
  return `${vector}.angle` in given && (axis === 'x' || axis === 'y')
    ? either(name, resolved(vector, axis))
    : name;
}

/** The one number for a vector: signed on a line, and its size in the plane. */
export function scalar({ inPlane }: Situation, vector: Name): Name {
  return inPlane ? `${vector}.size` : `${vector}.x`;
}

export function speed(situation: Situation, vector: Name): Expression {
  const name = scalar(situation, vector);
  return situation.inPlane ? name : apply('size', name);
}

export function speedSquared(situation: Situation, vector: Name): Expression {
  const short = square(scalar(situation, vector));
  const parts = axesOf(situation).map((axis) => square(`${vector}.${axis}`));
  return `${vector}.angle` in situation.given
    ? short
    : either(short, sum(...parts));
}
