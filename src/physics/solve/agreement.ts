import {
  addUp,
  evaluate,
  minus,
  type Name,
  type Values,
} from './algebra/expression.ts';
import { relationsIn, stated, type Stated } from './nextMove.ts';
import {
  canBeChecked,
  LAB_TOLERANCE,
  mismatchOf,
  outcomesOf,
  type Outcome,
} from './outcomes.ts';
import type { Relation } from './relations/relation.ts';
import type { Situation } from './situation.ts';

/** A relation that was not needed, and so tests the data. */
export interface Check {
  relation: Stated;
  /** The right side minus the left. */
  difference: number;
  /** The difference as a share of the terms. */
  share: number;
  /** What each given value's uncertainty does to the difference. */
  effects: number[];
  uncertainty: number;
  verdict: 'exact' | 'agrees' | 'close' | 'differs';
}

export interface Agreement {
  checks: Check[];
  /** What each given value's uncertainty does to a quantity. */
  effectsOn: (name: Name) => number[];
  /** Those effects, combined as independent errors. */
  uncertaintyOf: (name: Name) => number;
  /** Whether an equation lacks a root by more than the uncertainties explain. */
  lacksRoot: boolean;
}

/** Small enough to be linear, and far above rounding. */
const NUDGE = 1e-6;

interface Nudged extends Outcome {
  /** The given value's uncertainty, in nudges. */
  times: number;
}

/**
 * The outcome again for each given value, with that value very slightly larger.
 * The relations that the data breaks are left out, so that the same ones are solved.
 */
function nudgedOutcomes(
  situation: Situation,
  near: Values,
  broken: Relation[],
): Nudged[] {
  const { given, uncertainty = {} } = situation;
  return Object.entries(given).flatMap(([name, value = 0]) => {
    const stepSize = NUDGE * (Math.abs(value) || (uncertainty[name] ?? 0));
    if (stepSize === 0 || (name === 'e' && !uncertainty.e)) return [];
    const [outcome] = outcomesOf(
      {
        ...situation,
        given: { ...given, [name]: value + stepSize },
      },
      { leftOut: broken, near },
    );
    if (!outcome || outcome.failure) return [];
    return { ...outcome, times: (uncertainty[name] ?? 0) / stepSize };
  });
}

const differenceIn = ({ left, right }: Relation, values: Values): number =>
  evaluate(minus(right, left), values);

const gapIn = ({ steps }: Outcome): number =>
  Math.max(0, ...steps.map(({ nearMiss }) => nearMiss?.gap ?? 0));

/** Whether a near miss leaves an equation too far out for first-order errors to apply. */
function isFarOut({ steps, values }: Outcome): boolean {
  return steps
    .filter(({ nearMiss }) => nearMiss)
    .flatMap(relationsIn)
    .some(({ original }) => mismatchOf(original, values) > LAB_TOLERANCE);
}

function verdictOn(
  { difference, uncertainty, share }: Omit<Check, 'verdict'>,
  { statedUncertainty }: Situation,
): Check['verdict'] {
  if (difference === 0) return 'exact';
  if (Math.abs(difference) <= uncertainty) return 'agrees';
  const isClose =
    Math.abs(difference) <= 2 * uncertainty ||
    (!statedUncertainty && share <= LAB_TOLERANCE + 1e-9);
  return isClose ? 'close' : 'differs';
}

/** Carries the uncertainties to first order, and checks the data that was not needed. */
export function agreementOf(situation: Situation, outcome: Outcome): Agreement {
  const { values, steps, relations } = outcome;
  const used = new Set(
    steps.flatMap(relationsIn).map(({ original }) => original),
  );
  const spare = relations.filter(
    (relation) => !used.has(relation) && canBeChecked(relation, values),
  );
  const broken = spare.filter(
    (relation) => differenceIn(relation, values) !== 0,
  );
  let cached: Nudged[] | undefined;
  const nudged = (): Nudged[] =>
    (cached ??= nudgedOutcomes(situation, values, broken));
  const effectsOf = (
    value: number,
    read: (other: Outcome) => number,
  ): number[] =>
    nudged()
      .map((other) => Math.abs(addUp([read(other), -value]) * other.times))
      .filter((effect) => effect > 0);
  const effectsOn = (name: Name): number[] =>
    effectsOf(values[name] ?? NaN, (other) => other.values[name] ?? NaN);

  const checks = spare.flatMap((relation) => {
    const difference = differenceIn(relation, values);
    // A relation that holds whatever the data is says nothing about the data.
    const isTest =
      difference !== 0 ||
      nudged().some(
        (other) => Math.abs(differenceIn(relation, other.values)) > 0,
      );
    if (!isTest) return [];
    const effects = effectsOf(difference, (other) =>
      differenceIn(relation, other.values),
    );
    const drift = relation.law === 'momentum' ? values.drift : undefined;
    const check = {
      relation: stated(relation, values),
      difference,
      share: drift ?? mismatchOf(relation, values),
      effects,
      uncertainty: Math.hypot(...effects),
    };
    return { ...check, verdict: verdictOn(check, situation) };
  });
  const gap = gapIn(outcome);
  const lacksRoot =
    gap > 0 &&
    (isFarOut(outcome) || gap > Math.hypot(...effectsOf(gap, gapIn)));
  return {
    lacksRoot,
    checks,
    effectsOn,
    uncertaintyOf: (name) => Math.hypot(...effectsOn(name)),
  };
}
