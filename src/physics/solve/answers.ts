import { agreementOf, type Agreement } from './agreement.ts';
import type { Name } from './algebra/expression.ts';
import type { Step } from './derive.ts';
import {
  objectionTo,
  severityOf,
  UNUSUAL,
  type Objection,
} from './objections.ts';
import { outcomesOf, type Outcome } from './outcomes.ts';
import {
  axesOf,
  MOMENTS,
  velocitiesAt,
  velocityName,
  type Situation,
} from './situation.ts';
import { warningsOf, type Warning } from './warnings.ts';

/** One outcome, and what can be said against it. */
interface Case extends Outcome, Agreement {
  warnings: Warning[];
  objection?: Objection;
}

export interface JudgedStep extends Step {
  /** For each root, why it leads to no answer, if it does not. */
  objections: (Objection | undefined)[];
}

export interface Answer extends Case {
  steps: JudgedStep[];
}

function caseOf(situation: Situation, outcome: Outcome): Case {
  const agreement = agreementOf(situation, outcome);
  const warnings = warningsOf(situation, outcome.values, agreement);
  const findings = { ...outcome, ...agreement, warnings };
  return { ...findings, objection: objectionTo(situation, findings) };
}

/** Largest for the usual picture, in which A comes from the left and meets B head-on. */
function usualness(situation: Situation, { values }: Case): number {
  if (situation.inPlane) return 0;
  const [before = 0, after = 0] = MOMENTS.map((when) => {
    const [a, b] = velocitiesAt(situation, values, when);
    return a && a.x - (b?.x ?? 0);
  });
  return before || (situation.bodies.length > 1 ? -after : after);
}

/** Roots this close, as a share of their size, are one repeated root. */
const SAME_ROOT = 1e-6;

/** How a case repeats another, if it does. */
function repeats(
  situation: Situation,
  { values }: Case,
  other: Case,
): Objection | undefined {
  const velocities = situation.bodies.flatMap((body) =>
    MOMENTS.flatMap((when) =>
      axesOf(situation).map(
        (axis) => `${velocityName(situation, body, when)}.${axis}`,
      ),
    ),
  );
  const matches = (signOf: (name: Name) => number): boolean =>
    [...velocities, ...situation.asked].every((name) => {
      const [own = 0, theirs = 0] = [values[name], other.values[name]];
      return Math.abs(signOf(name) * own - theirs) <= SAME_ROOT * Math.abs(own);
    });
  if (matches(() => 1)) return 'same';
  const isMirrored =
    !situation.inPlane &&
    matches((name) => (name === 'f' || name.endsWith('.x') ? -1 : 1));
  return isMirrored ? 'mirror' : undefined;
}

/** Every case, from the best to the worst, and those that are shown. */
function judged(situation: Situation): { cases: Case[]; kept: Case[] } {
  const cases = outcomesOf(situation)
    .map((outcome) => caseOf(situation, outcome))
    .sort(
      (a, b) =>
        severityOf(a) - severityOf(b) ||
        usualness(situation, b) - usualness(situation, a),
    );
  const least = severityOf(cases[0]!);
  const kept: Case[] = [];
  for (const one of cases.filter((one) => severityOf(one) === least)) {
    const repeat = kept
      .map((other) => repeats(situation, one, other))
      .find(Boolean);
    if (repeat) one.objection = repeat;
    else if (kept.length === 0 || least <= UNUSUAL) kept.push(one);
  }
  return { cases, kept };
}

/**
 * Tries every root, and keeps each outcome that can happen. If none can, it
 * keeps the one that comes nearest, with its objection.
 */
export function answersTo(situation: Situation): [Answer, ...Answer[]] {
  const { cases, kept } = judged(situation);
  const objectionsAt = ({ by, roots }: Step): JudgedStep['objections'] =>
    roots.map((root) => {
      const takes = ({ steps }: Case): boolean =>
        steps.some((step) => step.by === by && step.value === root);
      return kept.some(takes) ? undefined : cases.find(takes)?.objection;
    });
  return kept.map((one) => ({
    ...one,
    steps: one.steps.map((step) => ({
      ...step,
      objections: objectionsAt(step),
    })),
  })) as [Answer, ...Answer[]];
}
