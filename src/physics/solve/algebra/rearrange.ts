import {
  apply,
  minus,
  namesIn,
  negative,
  product,
  quotient,
  sum,
  type Expression,
  type Name,
} from './expression.ts';

export interface Equation {
  left: Expression;
  right: Expression;
}

export function namesInEquation({ left, right }: Equation): Name[] {
  return [...namesIn(left), ...namesIn(right)];
}

export interface Rearranged {
  formula: Expression;
  /** The formula gives only the size of the unknown. */
  eitherSign: boolean;
}

/** Undoes the operations on `side`, from the outside in, until the name is alone. */
function undo(
  side: Expression,
  other: Expression,
  name: Name,
): Rearranged | undefined {
  if (typeof side !== 'object') return { formula: other, eitherSign: false };
  const index = side.of.findIndex((part) => namesIn(part).includes(name));
  const inner = side.of[index]!;
  const rest = side.of.filter((_, place) => place !== index);
  const next = (changed: Expression): Rearranged | undefined =>
    undo(inner, changed, name);
  switch (side.op) {
    case 'sum':
      return next(
        other === 0 ? negative(sum(...rest)) : minus(other, sum(...rest)),
      );
    case 'product':
      return next(quotient(other, product(...rest)));
    case 'negative':
      return next(negative(other));
    case 'half':
      return next(product(2, other));
    case 'cos':
      return next(apply('arccos', other));
    case 'square':
    case 'size': {
      const formula = side.op === 'size' ? other : apply('root', other);
      return inner === name ? { formula, eitherSign: true } : undefined;
    }
    default:
      return undefined;
  }
}

/** Makes a name that occurs once the subject of its equation. */
export function rearrange(
  { left, right }: Equation,
  name: Name,
): Rearranged | undefined {
  return namesIn(left).includes(name)
    ? undo(left, right, name)
    : undo(right, left, name);
}
