import { length } from '../vec.ts';
import type { Agreement } from './agreement.ts';
import type { Values } from './algebra/expression.ts';
import { LAB_TOLERANCE } from './outcomes.ts';
import { isUnchanged, pairIn, RELATIVE_TOLERANCE, topSpeedOf } from './pair.ts';
import { overswing } from './relations/motion.ts';
import {
  isMeasured,
  mentions,
  MOMENTS,
  topSpeedIn,
  velocitiesAt,
  type Situation,
} from './situation.ts';

/** What a teacher would point out about an answer. */
export type Warning =
  | 'unchanged'
  | 'pulled'
  | 'passes-through'
  | 'nearly-stuck'
  | 'not-quite-stuck'
  | 'gains-energy'
  | 'nearly-elastic'
  | 'moving-wall'
  | 'turns-back'
  | 'slack'
  | 'loops'
  | 'relativistic'
  | 'faster-than-light';

type Findings = Partial<Record<Warning, boolean>>;

const LIGHT_SPEED = 299_792_458;

/** The most that rounding to three figures can change a value by, as a share of it. */
const THREE_FIGURE_ERROR = 0.005;

function ofTheCollision(
  situation: Situation,
  values: Values,
  { uncertaintyOf }: Agreement,
): Findings {
  const pair = pairIn(situation, values);
  if (!pair) return {};
  const { wall, burst, given, statedUncertainty } = situation;
  const { restitution: e, approach, before } = pair;
  const { lost = 0 } = values;
  if (isUnchanged(pair)) return { unchanged: true };
  if (approach < -RELATIVE_TOLERANCE * topSpeedOf(pair))
    return { pulled: true };

  const isFound = e !== undefined && !('e' in given);
  const measured = isMeasured(situation);
  const usual = measured ? LAB_TOLERANCE : THREE_FIGURE_ERROR;
  const isWithin = (exact: number, most: number): boolean =>
    isFound && e !== exact && Math.abs(e - exact) <= most;
  // A book's 2 kg is often exact, so its rounding alone does not excuse a large difference.
  const isNearly = (exact: number): boolean =>
    isWithin(exact, statedUncertainty ? Infinity : usual) &&
    isWithin(exact, uncertaintyOf('e'));
  const keepsEnergy = measured && Math.abs(lost) <= uncertaintyOf('lost');
  const isElastic = isNearly(1) && (keepsEnergy || !measured);
  const isSlow = measured && isWithin(0, usual);
  const gains = wall ? (e ?? 0) > 1 : lost < 0 && !keepsEnergy;
  const isExpected = burst || mentions(situation, 'released');
  return {
    'nearly-stuck': isNearly(0),
    'not-quite-stuck': isSlow && !isNearly(0),
    'nearly-elastic': isElastic,
    'passes-through': e !== undefined && e < 0 && !isNearly(0) && !isSlow,
    'gains-energy': gains && !isExpected && !isElastic,
    'moving-wall': wall && length(before.b) > 0 && lost !== 0,
  };
}

export function warningsOf(
  situation: Situation,
  values: Values,
  agreement: Agreement,
): Warning[] {
  const [before, after] = MOMENTS.map(
    (when) => velocitiesAt(situation, values, when)[0]?.x ?? 0,
  );
  const fastest = topSpeedIn(situation, values);
  const findings: Findings = {
    ...ofTheCollision(situation, values, agreement),
    'turns-back': mentions(situation, 'd') && before! * after! < 0,
    slack: overswing(situation, values) === 'slack',
    loops: overswing(situation, values) === 'loops',
    relativistic: fastest > 0.1 * LIGHT_SPEED && fastest < LIGHT_SPEED,
    'faster-than-light': fastest >= LIGHT_SPEED,
  };
  return (Object.keys(findings) as Warning[]).filter((name) => findings[name]);
}
