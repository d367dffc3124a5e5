import { isKnown, type Name, type Values } from './algebra/expression.ts';
import { namesInEquation } from './algebra/rearrange.ts';
import { isUnsigned, nextMove, relationsIn, type Move } from './nextMove.ts';
import { relation, type Relation } from './relations/relation.ts';

/** Why a derivation cannot go on. */
type Failure = 'no-root' | 'negative' | 'zero';

/** A move that was made. */
export interface Step extends Move {
  /** The root that was taken. */
  value?: number;
}

export interface Derivation {
  values: Values;
  /** In the order in which they were made, which is the order of the working. */
  steps: Step[];
  /** It ended at its last step, whose root is missing or not allowed. */
  failure?: Failure;
}

export interface Rules {
  /** Quantities that cannot be zero. */
  nonZero: (name: Name) => boolean;
  /** Follows only the roots that are nearest to these values. */
  near?: Values;
}

function failureAt(
  name: Name,
  value: number,
  rules: Rules,
): Failure | undefined {
  if (value < 0 && isUnsigned(name)) return 'negative';
  return value === 0 && rules.nonZero(name) ? 'zero' : undefined;
}

/** The difference of two equations is needed again, to find the other unknown. */
function differencesIn({ by }: Move): Relation[] {
  if ('relation' in by) return [];
  return by.substitutions
    .filter(({ subtracted }) => subtracted)
    .map(({ name, formula }) => relation('difference', name, formula));
}

/** A step for each root. Without one, there is a dead end, and perhaps a near miss. */
function stepsFrom(move: Move, { near }: Rules): Step[] {
  const { name, roots, nearMiss } = move;
  if (roots.length === 0) {
    const deadEnd = { ...move, nearMiss: undefined };
    if (!nearMiss || (near && !(name in near))) return [deadEnd];
    const onward = { ...move, roots: [nearMiss.value], value: nearMiss.value };
    return near ? [onward] : [deadEnd, onward];
  }
  const steps = roots.map((value) => ({ ...move, value }));
  if (!near) return steps;
  const distance = (value: number): number =>
    Math.abs(value - (near[name] ?? roots[0]!));
  return steps
    .sort((a, b) => distance(a.value) - distance(b.value))
    .slice(0, 1);
}

/**
 * Finds all that the relations can give, one quantity at a time. Each root of
 * an equation starts a derivation of its own.
 */
export function derive(
  relations: Relation[],
  values: Values,
  rules: Rules,
): Derivation[] {
  const open = relations.filter(
    ({ left, right, oneWay }) =>
      !isKnown(left, values) || (!oneWay && !isKnown(right, values)),
  );
  const move = nextMove(open, values);
  if (!move) return [{ values, steps: [] }];

  return stepsFrom(move, rules).flatMap((step) => {
    const { name, value, nearMiss } = step;
    const failure =
      value === undefined ? 'no-root' : failureAt(name, value, rules);
    if (failure) return { values, steps: [step], failure };
    // After a near miss, its own equation does not quite hold, and must not be used again.
    const missed = nearMiss && relationsIn(step).at(-1)!.original;
    const onward = [
      ...open.filter((one) => one !== missed),
      ...differencesIn(move),
    ];
    return derive(onward, { ...values, [name]: value }, rules).map((rest) => ({
      ...rest,
      steps: [step, ...rest.steps],
    }));
  });
}

/** The steps that these quantities rest on. */
export function stepsTo<Made extends Step>(
  names: readonly Name[],
  steps: Made[],
): Made[] {
  const needed = new Set(names);
  const kept: Made[] = [];
  for (const step of steps.toReversed()) {
    if (!needed.has(step.name)) continue;
    kept.unshift(step);
    for (const name of relationsIn(step).flatMap(namesInEquation))
      needed.add(name);
  }
  return kept;
}
