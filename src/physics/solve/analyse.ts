import { dot, length, subtract } from '../vec.ts';
import {
  likelyMisreadings,
  sufficientValues,
  type Misreading,
} from './advice.ts';
import { agreementOf, type Agreement, type Check } from './agreement.ts';
import type { Name, Values } from './algebra/expression.ts';
import type { Step } from './derive.ts';
import { warningsOf, type Warning } from './warnings.ts';
import { outcomesOf, type Outcome } from './outcomes.ts';
import { RELATIVE_TOLERANCE } from './pair.ts';
import { hasNormal } from './relations/collision.ts';
import {
  aimedBody,
  isMeasured,
  vectorIn,
  type Body,
  type Situation,
} from './situation.ts';

/** Why a problem has no answer. */
export type Obstacle =
  | { kind: 'never-meet' | 'graze' | 'parting' }
  | { kind: 'miss' | 'out-of-reach'; body: Body }
  | { kind: 'impossible'; step: Step }
  | { kind: 'conflict'; check: Check };

export interface Answer extends Outcome, Agreement {
  warnings: Warning[];
}

export interface Analysis {
  situation: Situation;
  /** One or two. With an obstacle, there is one, which holds the working so far. */
  answers: [Answer, ...Answer[]];
  obstacle?: Obstacle;
  /** What was asked and could not be found. */
  missing: Name[];
  /** Any one of these would give what is missing. */
  sufficient: Name[];
  misreadings: Misreading[];
  /** A force or an impulse that was given without a sign, and must be negative. */
  reversed?: Name;
}

function neverCollide(
  situation: Situation,
  values: Values,
): Obstacle | undefined {
  const { bodies, stick, given } = situation;
  const [a, b, normal] = ['va', 'vb', 'n'].map((name) =>
    vectorIn(situation, values, name),
  );
  if (!a || !b || bodies.length !== 2 || !(stick || 'e' in given))
    return undefined;
  const closing = subtract(a, b);
  if (length(closing) <= RELATIVE_TOLERANCE * length(a))
    return { kind: 'never-meet' };
  if (!normal || !hasNormal(situation)) return undefined;
  const approach = dot(closing, normal) / length(closing);
  if (approach > RELATIVE_TOLERANCE) return undefined;
  return { kind: approach < -RELATIVE_TOLERANCE ? 'parting' : 'graze' };
}

function obstacleTo(
  situation: Situation,
  answer: Answer,
): Obstacle | undefined {
  const { values, failed, objection, steps, checks } = answer;
  const body = aimedBody(situation);
  const apart = neverCollide(situation, values);
  if (apart) return apart;
  if (body && objection === 'miss') return { kind: 'miss', body };
  if (failed) {
    const step = steps.find(({ name }) => !(name in values))!;
    return body && 'widest' in values
      ? { kind: 'out-of-reach', body }
      : { kind: 'impossible', step };
  }
  // An experiment that does not conserve momentum has that as its answer.
  const check = checks.find(
    ({ verdict, relation }) =>
      verdict === 'differs' &&
      !(relation.law === 'momentum' && isMeasured(situation)),
  );
  return check && { kind: 'conflict', check };
}

/** A body at rest has no direction to find. */
function isFound(name: Name, values: Values): boolean {
  return name in values || values[name.replace(/angle$/, 'size')] === 0;
}

function analyseAsGiven(situation: Situation): Analysis {
  const answers = outcomesOf(situation).map((outcome, index) => {
    const agreement = agreementOf(situation, outcome, index);
    const warnings = warningsOf(situation, outcome.values, agreement);
    return { ...outcome, ...agreement, warnings };
  }) as Analysis['answers'];
  const [first] = answers;
  const obstacle = obstacleTo(situation, first);
  const missing = obstacle
    ? []
    : situation.asked.filter((name) => !isFound(name, first.values));
  const differs = first.checks.some(({ verdict }) => verdict === 'differs');
  return {
    situation,
    answers: obstacle ? [first] : answers,
    obstacle,
    missing,
    sufficient: missing.length > 0 ? sufficientValues(situation, missing) : [],
    misreadings: differs ? likelyMisreadings(situation) : [],
  };
}

/** Solves a problem, and says what is wrong with it or missing from it. */
export function analyse(situation: Situation): Analysis {
  const analysis = analyseAsGiven(situation);
  const { given, inPlane } = situation;
  // Books give the size of a braking force, and leave its sign to the reader.
  const reversed = ['f', 'j.x'].find((name) => (given[name] ?? 0) > 0);
  if (!analysis.obstacle || !reversed || inPlane) return analysis;
  const other = analyseAsGiven({
    ...situation,
    given: { ...given, [reversed]: -given[reversed]! },
  });
  return other.obstacle ? analysis : { ...other, reversed };
}
