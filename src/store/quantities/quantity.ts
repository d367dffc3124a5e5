import type { Encounter } from '../../physics/encounter.ts';
import type { Vec } from '../../physics/vec.ts';

export type QuantityKind =
  | 'mass'
  | 'length'
  | 'speed'
  | 'momentum'
  | 'energy'
  | 'force'
  | 'angle'
  | 'percent'
  | 'ratio'
  | 'count'
  | 'fine'
  | 'plain';

/** A number that a lesson can name in its words, formulas and goals. */
export interface Quantity {
  kind: QuantityKind;
  /** The term whose colour it takes. */
  term?: string;
  of: (encounter: Encounter) => number;
}

export type Table = Record<string, Quantity>;
export type Of<T> = (encounter: Encounter) => T;

export function quantity(
  kind: QuantityKind,
  of: Of<number>,
  term?: string,
): Quantity {
  return { kind, of, term };
}

export function components(
  name: string,
  kind: QuantityKind,
  of: Of<Vec>,
  term?: string,
): Table {
  return {
    [`${name}x`]: quantity(kind, (e) => of(e).x, term),
    [`${name}y`]: quantity(kind, (e) => of(e).y, term),
  };
}
