import type { Agreement } from './agreement.ts';
import type { Values } from './algebra/expression.ts';
import { LAB_TOLERANCE, type Outcome } from './outcomes.ts';
import { pairIn } from './pair.ts';
import {
  isLone,
  isMeasured,
  mentions,
  velocityName,
  type Body,
  type Situation,
  type When,
} from './situation.ts';
import type { Warning } from './warnings.ts';

/** Why a root is not an answer. If every root has an objection, the least severe is shown. */
const SEVERITIES = {
  // These repeat another answer.
  same: 0,
  mirror: 0,
  // These can happen, but only with something that the problem does not mention.
  'passes-through': 1,
  'gains-energy': 1,
  'turns-back': 1,
  // These cannot happen.
  pulled: 2,
  conflict: 3,
  miss: 4,
  'no-root': 5,
  negative: 5,
  zero: 5,
  'falls-upwards': 6,
  'rises-downwards': 6,
  'ends-behind': 6,
  // The dead end of the same equation says this better.
  'lacks-root': 7,
};

export type Objection = keyof typeof SEVERITIES;

/** The severity of an outcome that is possible, but unusual. */
export const UNUSUAL = 1;

export const severityOf = ({ objection }: { objection?: Objection }): number =>
  objection ? SEVERITIES[objection] : 0;

function wrongWay(situation: Situation, values: Values): Objection | undefined {
  const { vertical, inPlane, given } = situation;
  const along = (body: Body, when: When): number =>
    values[`${velocityName(situation, body, when)}.${inPlane ? 'y' : 'x'}`] ??
    0;
  if (vertical || (inPlane && isLone(situation))) {
    if (mentions(situation, 'ha') && along('a', 'before') > 0)
      return 'falls-upwards';
    if (
      (mentions(situation, 'h2') && along('a', 'after') < 0) ||
      (mentions(situation, 'hb2') && along('b', 'after') < 0)
    )
      return 'rises-downwards';
  }
  const start = given[`${velocityName(situation, 'a', 'before')}.x`] ?? 0;
  return start * (values.displacement ?? 0) < 0 ? 'ends-behind' : undefined;
}

type Findings = Outcome & Agreement & { warnings: Warning[] };

function unusual(
  situation: Situation,
  { values, warnings, uncertaintyOf }: Findings,
): Objection | undefined {
  const { inPlane, given, statedUncertainty } = situation;
  const e = pairIn(situation, values)?.restitution;
  const isBeyond = (excess: number): boolean =>
    (!statedUncertainty && excess > LAB_TOLERANCE) ||
    excess > uncertaintyOf('e');
  if (warnings.includes('gains-energy') && (!e || isBeyond(e - 1)))
    return 'gains-energy';
  // In the plane, friction can give the same velocities.
  if (warnings.includes('passes-through') && !inPlane && isBeyond(-e!))
    return 'passes-through';
  return warnings.includes('turns-back') && 'd' in given
    ? 'turns-back'
    : undefined;
}

/** The worst that can be said against an outcome. */
export function objectionTo(
  situation: Situation,
  findings: Findings,
): Objection | undefined {
  const { values, failure, lacksRoot, warnings, checks } = findings;
  if (lacksRoot) return 'lacks-root';
  const impossible = wrongWay(situation, values) ?? failure;
  if (impossible) return impossible;
  if (warnings.includes('unchanged') && !isMeasured(situation)) return 'miss';
  if (checks.some(({ verdict }) => verdict === 'differs')) return 'conflict';
  // A track pushes too, so the velocities do not show how the bodies push each other.
  if (situation.rail) return undefined;
  return warnings.includes('pulled') ? 'pulled' : unusual(situation, findings);
}
