import { snapToZero } from '../../formats/formatNumber.ts';
import type { Measure } from '../../formats/units.ts';
import type { Ball } from '../../physics/ball.ts';
import type { Parts } from '../../physics/collide.ts';
import {
  normalState,
  totalsOf,
  type Encounter,
  type NormalState,
} from '../../physics/encounter.ts';
import { energyFractionTransferred } from '../../physics/massRatio.ts';
import { withTrialOutcome } from '../../physics/motion.ts';
import { massRatioOf } from '../../physics/ratioSweep.ts';
import {
  dot,
  fromDegrees,
  length,
  subtract,
  type Vec,
} from '../../physics/vec.ts';
import { pointOf } from '../../physics/velocityPlane.ts';
import {
  angleQuantity,
  quantity,
  type Quantity,
} from '../../player/simulation.ts';
import { trialOf, type TwoBallValues } from './parameters.ts';

export type Table = Record<string, Quantity<Encounter, TwoBallValues>>;

type Of<T> = (encounter: Encounter, values: TwoBallValues) => T;

/** A vector as two quantities, whose names end in x and y. */
export function components(
  name: string,
  measure: Measure,
  of: Of<Vec>,
  term?: string,
): Table {
  return {
    [`${name}x`]: quantity(measure, (e, values) => of(e, values).x, term),
    [`${name}y`]: quantity(measure, (e, values) => of(e, values).y, term),
  };
}

/** In these names a 2 means "after", n the normal and t the tangent. */
function ofBall(X: 'A' | 'B', side: 'a' | 'b', index: 0 | 1): Table {
  const before = (e: Encounter): Ball => e.balls[index];
  const after = (e: Encounter): Ball => e.collision.after[index];
  const parts = (e: Encounter): Parts => e.collision.parts[index];
  const own = (measure: Measure, of: Of<number>): Table[string] =>
    quantity(measure, of, side);
  const velocity = (name: string, of: Of<Vec>): Table =>
    components(name, 'speed', of, side);

  return {
    [`v${X}`]: own('speed', (e) => parts(e).normalBefore),
    [`v${X}2`]: own('speed', (e) => parts(e).normalAfter),
    [`v${X}t`]: own('speed', (e) => parts(e).tangent),

    ...velocity(`v${X}2`, (e) => after(e).velocity),
    ...velocity(`v${X}2n`, (e) => parts(e).normalVectorAfter),
    ...velocity(`v${X}t`, (e) => parts(e).tangentVector),
    [`v${X}2t`]: own('speed', (e) =>
      dot(after(e).velocity, e.collision.tangent),
    ),
    [`speed${X}`]: own('speed', (e) => length(before(e).velocity)),
    [`speed${X}2`]: own('speed', (e) => length(after(e).velocity)),
    [`deflection${X}`]: angleQuantity(
      'speed',
      (e) => [before(e).velocity, after(e).velocity],
      side,
    ),
    [`p${X}`]: own('momentum', (e) => e.before.momentum[side]),
    [`p${X}2`]: own('momentum', (e) => e.after.momentum[side]),
    [`k${X}`]: own('energy', (e) => e.before.energy[side]),
    [`k${X}2`]: own('energy', (e) => e.after.energy[side]),
  };
}

export const ofMomentum = (of: Of<number>): Table[string] =>
  quantity('momentum', of, 'momentum');
export const ofEnergy = (of: Of<number>): Table[string] =>
  quantity('energy', of, 'energy');
const trialTo = (point: Of<Vec>): Table[string] =>
  quantity('speed', (e, values) =>
    length(subtract(pointOf(trialOf(values)), point(e, values))),
  );
const trial: Of<NormalState> = (e, values) =>
  normalState(e.mass, trialOf(values));
const onLine: Of<NormalState> = (e, { trialA }) =>
  withTrialOutcome(e, trialA).after;

/** The collision itself, and trials against it. */
export const COLLISION_QUANTITIES: Table = {
  ...ofBall('A', 'a', 0),
  ...ofBall('B', 'b', 1),

  ...components('d', 'length', (e) => e.collision.between, 'normal'),
  d: quantity('length', (e) => e.collision.distance, 'normal'),
  ...components('n', 'plain', (e) => e.collision.normal, 'normal'),
  ...components('t', 'plain', (e) => e.collision.tangent, 'tangent'),
  approach: quantity('speed', (e) => e.collision.approachSpeed),
  impulse: quantity('momentum', (e) => e.impulse, 'impulse'),

  p: ofMomentum((e) => e.before.momentum.total),
  p2: ofMomentum((e) => e.after.momentum.total),
  k: ofEnergy((e) => e.before.energy.total),
  k2: ofEnergy((e) => e.after.energy.total),
  kWhole: ofEnergy((e) => totalsOf(e.balls).energy.total),
  pTrial: ofMomentum((e, values) => {
    // The collision's own speeds say nothing about the size of a trial's rounding error.
    const { a, b, total } = trial(e, values).momentum;
    return snapToZero(total, Math.abs(a) + Math.abs(b));
  }),
  kTrial: ofEnergy((e, values) => trial(e, values).energy.total),
  vBOnLine: quantity('speed', (e, values) => onLine(e, values).velocity.b, 'b'),
  kOnLine: ofEnergy((e, values) => onLine(e, values).energy.total),

  slope: quantity('plain', (e) => e.plane.slope, 'momentum'),
  ...components('semiAxis', 'speed', (e) => e.plane.semiAxes, 'energy'),
  otherx: quantity('speed', (e) => e.plane.other.x, 'a'),
  othery: quantity('speed', (e) => e.plane.other.y, 'b'),
  common: quantity('speed', (e) => e.plane.centre.x, 'diagonal'),
  trialToBefore: trialTo((e) => e.plane.before),
  trialToOther: trialTo((e) => e.plane.other),

  handedOver: quantity(
    'percent',
    (e) => 100 * energyFractionTransferred(massRatioOf(e)),
    'energy',
  ),
  guessError: angleQuantity('speed', (e, { guessAngle }) => [
    fromDegrees(guessAngle),
    e.collision.after[1].velocity,
  ]),
};
