import { isKnown, type Name, type Values } from './algebra/expression.ts';
import { namesInEquation } from './algebra/rearrange.ts';
import { isUnsigned, nextMove, relationsIn, type Move } from './nextMove.ts';
import { relation, type Relation } from './relations/relation.ts';

/** Why a root is not an answer. */
export type Objection =
  'no-root' | 'negative' | 'zero' | 'other-way' | 'miss' | 'order' | 'conflict';

/** A move that was made. */
export interface Step extends Move {
  /** For each root, why it was dropped, if it was. */
  objections: (Objection | undefined)[];
}

export interface Derivation {
  values: Values;
  /** In the order in which they were made, which is the order of the working. */
  steps: Step[];
  objection?: Objection;
  /** It ended at its last step, which has no root that is allowed. */
  failed?: boolean;
}

export interface Rules {
  /** Quantities that cannot be zero. */
  nonZero: (name: Name) => boolean;
  /** Tells the right root from the wrong one, once everything is known. */
  judge: (values: Values) => Objection | undefined;
}

function objectionTo(
  name: Name,
  value: number,
  rules: Rules,
): Objection | undefined {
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

const severityOf = ({ failed, objection }: Derivation): number =>
  failed ? 3 : objection === 'miss' ? 2 : objection ? 1 : 0;

/**
 * Finds all that the relations can give, one quantity at a time. An equation
 * with two roots may lead to two derivations.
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
  if (!move) return [{ values, steps: [], objection: rules.judge(values) }];
  const { name, roots, by } = move;
  if (roots.length === 0) {
    const steps = [{ ...move, objections: [] }];
    return [{ values, steps, objection: 'no-root', failed: true }];
  }

  const onward = [...open, ...differencesIn(move)];
  const branches = roots.map((value): Derivation[] => {
    const objection = objectionTo(name, value, rules);
    return objection
      ? [{ values, steps: [], objection, failed: true }]
      : derive(onward, { ...values, [name]: value }, rules);
  });
  const severities = branches.map(([first]) => severityOf(first!));
  const best = severities.indexOf(Math.min(...severities));
  const takesOne = 'relation' in by && by.relation.sign !== undefined;
  const isKept = (index: number): boolean =>
    index === best || (severities[index] === 0 && !takesOne);
  const objections = branches.map(([first], index) => {
    const endsHere = first!.failed && first!.steps.length === 0;
    if (endsHere) return first!.objection;
    if (isKept(index)) return undefined;
    if (takesOne) return 'other-way';
    return first!.failed ? 'conflict' : first!.objection;
  });
  return branches.flatMap((derivations, index) =>
    isKept(index)
      ? derivations.map((rest) => ({
          ...rest,
          steps: [{ ...move, objections }, ...rest.steps],
        }))
      : [],
  );
}

/** The steps that these quantities rest on. */
export function stepsTo(names: readonly Name[], steps: Step[]): Step[] {
  const needed = new Set(names);
  const kept: Step[] = [];
  for (const step of steps.toReversed()) {
    if (!needed.has(step.name)) continue;
    kept.unshift(step);
    for (const name of relationsIn(step).flatMap(namesInEquation))
      needed.add(name);
  }
  return kept;
}
