import { dot, length, subtract } from '../vec.ts';
import {
  corrected,
  likelyMisreadings,
  sufficientValues,
  type Misreading,
} from './advice.ts';
import type { Check } from './agreement.ts';
import type { Name, Values } from './algebra/expression.ts';
import { answersTo, type Answer } from './answers.ts';
import type { Step } from './derive.ts';
import { severityOf, UNUSUAL } from './objections.ts';
import { RELATIVE_TOLERANCE } from './pair.ts';
import { hasNormal } from './relations/collision.ts';
import { LARGEST_SWING, overswing } from './relations/motion.ts';
import {
  aimedBody,
  isMeasured,
  mentions,
  vectorIn,
  type Body,
  type Situation,
} from './situation.ts';

/** Why a problem has no answer. */
export type Obstacle =
  | { kind: 'never-meet' | 'graze' | 'parting' }
  | { kind: 'slack' | 'over-the-top' | 'falls-upwards' | 'rises-downwards' }
  | { kind: 'ends-behind' }
  | { kind: 'miss' | 'out-of-reach'; body: Body }
  | { kind: 'impossible'; step: Step }
  | { kind: 'conflict'; check: Check };

export interface Analysis {
  situation: Situation;
  /** Every one that can happen. With an obstacle, there is one, which holds the working so far. */
  answers: [Answer, ...Answer[]];
  obstacle?: Obstacle;
  /** What was asked and could not be found. */
  missing: Name[];
  /** Any one of these would give what is missing. */
  sufficient: Name[];
  misreadings: Misreading[];
  /** A value that was given without a sign, and must be negative. */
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
  const { values, failure, objection, steps, checks } = answer;
  const swing = Math.abs(situation.given.swing ?? 0);
  if (swing > LARGEST_SWING)
    return { kind: swing > 180 ? 'over-the-top' : 'slack' };
  const body = aimedBody(situation);
  const apart = neverCollide(situation, values);
  if (apart) return apart;
  if (body && objection === 'miss') return { kind: 'miss', body };
  if (failure) {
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
  if (check) return { kind: 'conflict', check };
  const isWrongWay =
    objection === 'falls-upwards' ||
    objection === 'rises-downwards' ||
    objection === 'ends-behind';
  return isWrongWay ? { kind: objection } : undefined;
}

/** A body at rest has no direction to find, and a swing that goes too far has no angle. */
function isSettled(name: Name, situation: Situation, values: Values): boolean {
  return (
    name in values ||
    values[name.replace(/angle$/, 'size')] === 0 ||
    (name === 'swing' && overswing(situation, values) !== undefined)
  );
}

type Reading = Pick<Analysis, 'situation' | 'answers' | 'reversed'>;

/** Books give the size of a braking force, or the speed of a falling ball, and leave its sign to the reader. */
function bestReading(situation: Situation): Reading {
  const { given, unsigned = [], vertical } = situation;
  const asGiven = { situation, answers: answersTo(situation) };
  const severity = ({ answers }: Reading): number => severityOf(answers[0]);
  const falls = vertical && mentions(situation, 'ha', 'h2');
  const doubted = [
    ...(severity(asGiven) > UNUSUAL ? ['f', 'j.x'] : []),
    ...(severity(asGiven) > 0 && falls ? ['va.x'] : []),
  ];
  const others = doubted
    .filter((name) => unsigned.includes(name) && given[name])
    .map((reversed) => {
      const other = corrected(situation, { reversed: [reversed] });
      return { situation: other, answers: answersTo(other), reversed };
    })
    .filter((other) => severity(other) <= UNUSUAL);
  return [asGiven, ...others].sort((a, b) => severity(a) - severity(b))[0]!;
}

/** Solves a problem, and says what is wrong with it or missing from it. */
export function analyse(posed: Situation): Analysis {
  const { situation, answers, reversed } = bestReading(posed);
  const [first] = answers;
  const obstacle = obstacleTo(situation, first);
  const missing = situation.asked.filter(
    (name) => !obstacle && !isSettled(name, situation, first.values),
  );
  return {
    situation,
    answers: obstacle ? [first] : answers,
    obstacle,
    missing,
    sufficient: missing.length > 0 ? sufficientValues(situation, missing) : [],
    misreadings: likelyMisreadings(situation, first),
    reversed,
  };
}
