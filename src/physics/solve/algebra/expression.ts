import { fromDegrees, toDegrees, vec } from '../../vec.ts';

/** A quantity, such as `ma` or `vb2.x`. */
export type Name = string;

/** The quantities that are known, in SI units and degrees. */
export type Values = Readonly<Partial<Record<Name, number>>>;

export type Operator = 'sum' | 'product' | 'either' | keyof typeof FUNCTIONS;

interface Operation {
  op: Operator;
  of: readonly Expression[];
}

export type Expression = number | Name | Operation;

const DEGREES = 180 / Math.PI;

/** Infinity means that no value will do, and NaN that any would, as in 0/0. */
const FUNCTIONS = {
  negative: (x: number) => 0 - x,
  half: (x: number) => x / 2,
  quotient: (x: number, y: number) => x / y + 0,
  square: (x: number) => x * x,
  root: (x: number) => (x < 0 ? Infinity : Math.sqrt(x)),
  size: Math.abs,
  cos: (x: number) => fromDegrees(x).x,
  sin: (x: number) => fromDegrees(x).y,
  arccos: (x: number) => (Math.abs(x) > 1 ? Infinity : Math.acos(x) * DEGREES),
  arcsin: (x: number) => (Math.abs(x) > 1 ? Infinity : Math.asin(x) * DEGREES),
  direction: (x: number, y: number) =>
    x === 0 && y === 0 ? NaN : toDegrees(vec(x, y)),
};

export function apply(op: Operator, ...of: Expression[]): Expression {
  return { op, of };
}

export function isA(op: Operator, expression: Expression): boolean {
  return typeof expression === 'object' && expression.op === op;
}

/** The terms of a sum, or the factors of a product. */
export function partsOf(
  op: Operator,
  expression: Expression,
): readonly Expression[] {
  return isA(op, expression) ? (expression as Operation).of : [expression];
}

function flattened(op: Operator, parts: Expression[]): Expression[] {
  return parts.some((part) => isA(op, part))
    ? parts.flatMap((part) => partsOf(op, part))
    : parts;
}

export function sum(...terms: Expression[]): Expression {
  const of = flattened('sum', terms);
  return of.length > 1 ? { op: 'sum', of } : (of[0] ?? 0);
}

export function product(...factors: Expression[]): Expression {
  const of = flattened('product', factors);
  return of.length > 1 ? { op: 'product', of } : (of[0] ?? 1);
}

export function negative(expression: Expression): Expression {
  if (isA('negative', expression)) return partsOf('negative', expression)[0]!;
  return isA('sum', expression)
    ? sum(...partsOf('sum', expression).map(negative).reverse())
    : apply('negative', expression);
}

export const minus = (from: Expression, taken: Expression): Expression =>
  sum(from, ...partsOf('sum', taken).map(negative));

export const quotient = (top: Expression, bottom: Expression): Expression =>
  apply('quotient', top, bottom);

export const square = (base: Expression): Expression => apply('square', base);

/** The short form once all of it is known, and the long form until then. */
export const either = (short: Expression, long: Expression): Expression =>
  apply('either', short, long);

/** With each name once for every time that it occurs. */
export function namesIn(expression: Expression): Name[] {
  const names: Name[] = [];
  const visit = (part: Expression): void => {
    if (typeof part === 'object') part.of.forEach(visit);
    else if (typeof part === 'string') names.push(part);
  };
  visit(expression);
  return names;
}

export function isKnown(expression: Expression, values: Values): boolean {
  if (typeof expression === 'string') return values[expression] !== undefined;
  if (typeof expression === 'number') return true;
  const known = (part: Expression): boolean => isKnown(part, values);
  return expression.op === 'either'
    ? expression.of.some(known)
    : expression.of.every(known);
}

function rebuilt(op: Operator, of: Expression[]): Expression {
  if (op === 'sum') return sum(...of);
  return op === 'product' ? product(...of) : { op, of };
}

/** Changes every name and number. */
export function mapLeaves(
  expression: Expression,
  change: (leaf: number | Name) => Expression,
): Expression {
  if (typeof expression !== 'object') return change(expression);
  const of = expression.of.map((part) => mapLeaves(part, change));
  return rebuilt(expression.op, of);
}

/** With each `either` replaced by the form that applies now. */
export function chooseForms(
  expression: Expression,
  values: Values,
): Expression {
  if (typeof expression !== 'object') return expression;
  const { op, of } = expression;
  if (op === 'either')
    return chooseForms(isKnown(of[0]!, values) ? of[0]! : of[1]!, values);
  return rebuilt(
    op,
    of.map((part) => chooseForms(part, values)),
  );
}

/** Leaves out an unknown that is multiplied by zero, such as the mass of a body at rest. */
export function withoutIdleUnknowns(
  expression: Expression,
  values: Values,
): Expression {
  if (typeof expression !== 'object' || isKnown(expression, values))
    return expression;
  const { op } = expression;
  const of = expression.of.map((part) => withoutIdleUnknowns(part, values));
  const isZero = (part: Expression): boolean =>
    isKnown(part, values) && evaluate(part, values) === 0;
  if ((op === 'product' || op === 'half') && of.some(isZero)) return 0;
  return rebuilt(op, op === 'sum' ? of.filter((term) => term !== 0) : of);
}

/** A sum this small, beside its own terms, is rounding error. */
const ROUNDING_SHARE = 1e-10;

export function addUp(terms: readonly number[]): number {
  const total = terms.reduce((a, b) => a + b, 0);
  const size = terms.reduce((a, b) => a + Math.abs(b), 0);
  return size < Infinity && Math.abs(total) <= ROUNDING_SHARE * size
    ? 0
    : total;
}

export function evaluate(expression: Expression, values: Values): number {
  if (typeof expression === 'number') return expression;
  if (typeof expression === 'string') return values[expression] ?? NaN;
  const { op } = expression;
  if (op === 'either') return evaluate(chooseForms(expression, values), values);
  const of = expression.of.map((part) => evaluate(part, values));
  if (op === 'sum') return addUp(of);
  if (op === 'product') return of.reduce((a, b) => a * b) + 0;
  return FUNCTIONS[op](of[0]!, of[1]!);
}

/** The sum of the sizes of its terms. */
export function sizeOfTerms(expression: Expression, values: Values): number {
  return partsOf('sum', expression)
    .map((term) => Math.abs(evaluate(term, values)))
    .reduce((a, b) => a + b);
}

/** How many times larger than their sum some terms are, at worst. Digits are lost by this factor. */
export function cancellationIn(expression: Expression, values: Values): number {
  if (typeof expression !== 'object') return 1;
  const own =
    sizeOfTerms(expression, values) / Math.abs(evaluate(expression, values));
  return Math.max(
    own || 1,
    ...expression.of.map((part) => cancellationIn(part, values)),
  );
}
