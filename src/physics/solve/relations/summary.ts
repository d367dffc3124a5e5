import {
  apply,
  minus,
  negative,
  product,
  quotient,
  square,
  sum,
  type Expression,
} from '../algebra/expression.ts';
import {
  aimedBody,
  axesOf,
  bounces,
  isLone,
  isMeasured,
  MOMENTS,
  movableBodies,
  suffixOf,
  velocityName,
  type Situation,
  type When,
} from '../situation.ts';
import { hasNormal, relativeVelocity } from './collision.ts';
import { velocityChange } from './contact.ts';
import {
  formula,
  half,
  speed,
  speedSquared,
  type Relation,
} from './relation.ts';
import { energyTotals, momentumTotals, totalMass } from './totals.ts';
import { combining } from './vectors.ts';

/** Whether two bodies exchange momentum with each other alone, and exactly. */
function isExactPair(situation: Situation): boolean {
  const { rail } = situation;
  return (
    movableBodies(situation).length === 2 && !rail && !isMeasured(situation)
  );
}

function relativeSquared(situation: Situation, when: When): Expression {
  return sum(
    ...axesOf(situation).map((axis) =>
      square(relativeVelocity(situation, when, axis)),
    ),
  );
}

// Where two formulas give one name, the second is for when the first would subtract nearly equal numbers.

function energyLost(situation: Situation): Relation[] {
  const reducedMass = quotient(product('ma', 'mb'), sum('ma', 'mb'));
  const { stick, burst } = situation;
  const [before, after] = MOMENTS.map((when) =>
    relativeSquared(situation, when),
  );
  const change = stick
    ? before!
    : burst
      ? negative(after!)
      : minus(before!, after!);
  return [
    ...energyTotals(situation),
    formula('lost', 'lost', minus('K', 'K2')),
    ...(isExactPair(situation)
      ? [formula('reduced-mass', 'lost', half(reducedMass, change))]
      : []),
    formula('lost', 'gained', negative('lost')),
    formula('lost', 'fraction', quotient(apply('size', 'lost'), 'K')),
    formula('lost', 'remaining', quotient('K2', 'K')),
  ];
}

function impulseAndChanges(situation: Situation): Relation[] {
  return axesOf(situation).flatMap((axis) => {
    const [j, dva, dvb] = [`j.${axis}`, `dva.${axis}`, `dvb.${axis}`];
    const change = (body: 'a' | 'b' | 'c'): Expression =>
      velocityChange(situation, body, axis);
    return [
      formula('impulse', j, product('ma', change('a'))),
      ...movableBodies(situation).map((body) =>
        formula('impulse', `dv${body}.${axis}`, change(body)),
      ),
      ...(isExactPair(situation)
        ? [
            formula('impulse', j, negative(product('mb', change('b')))),
            formula('impulse', dva, quotient(j, 'ma')),
            formula('impulse', dvb, negative(quotient(j, 'mb'))),
          ]
        : []),
    ];
  });
}

function eachBody(situation: Situation): Relation[] {
  return movableBodies(situation).flatMap((body) =>
    MOMENTS.flatMap((when) => {
      const [mass, own] = [`m${body}`, body + suffixOf(when)];
      const v = velocityName(situation, body, when);
      return [
        ...axesOf(situation).map((axis) =>
          formula(
            'body-momentum',
            `p${own}.${axis}`,
            product(mass, `${v}.${axis}`),
          ),
        ),
        formula(
          'body-energy',
          `k${own}`,
          half(mass, speedSquared(situation, v)),
        ),
        formula(
          'body-energy',
          `share${own}`,
          quotient(`k${own}`, `K${suffixOf(when)}`),
        ),
      ];
    }),
  );
}

function restitutionFound(situation: Situation): Relation[] {
  const { inPlane, rail } = situation;
  if (!bounces(situation) || rail) return [];
  const along = (axis: string): Relation =>
    formula(
      'restitution',
      'e',
      quotient(
        relativeVelocity(situation, 'after', axis),
        relativeVelocity(situation, 'before', axis),
      ),
    );
  if (!inPlane || hasNormal(situation)) return [along(inPlane ? 'n' : 'x')];
  const [x, y] = ['x', 'y'].map((axis) => sum(`w2.${axis}`, `w.${axis}`));
  const onNormal = (w: string): Expression =>
    sum(
      product(`${w}.x`, apply('cos', 'n.angle')),
      product(`${w}.y`, apply('sin', 'n.angle')),
    );
  return [
    ...MOMENTS.flatMap((when) =>
      ['x', 'y'].map((axis) =>
        formula(
          'relative',
          `w${suffixOf(when)}.${axis}`,
          relativeVelocity(situation, when, axis),
        ),
      ),
    ),
    formula('smooth', 'n.angle', apply('direction', x!, y!)),
    formula('restitution', 'e', quotient(onNormal('w2'), onNormal('w'))),
  ];
}

/** The change in total momentum, as a share of the bodies' own momenta. */
function drift(situation: Situation): Relation[] {
  if (!isMeasured(situation)) return [];
  const [x, y] = axesOf(situation).map((axis) =>
    minus(`p2.${axis}`, `p.${axis}`),
  );
  const change = y
    ? apply('root', sum(square(x!), square(y)))
    : apply('size', x!);
  // If all start at rest, the first has no value and the second is used.
  return MOMENTS.map((when) => {
    const sizes = situation.bodies.map((body) =>
      product(
        `m${body}`,
        speed(situation, velocityName(situation, body, when)),
      ),
    );
    return formula('drift', 'drift', quotient(change, sum(...sizes)));
  });
}

function centreOfMass(situation: Situation): Relation[] {
  if (isLone(situation)) return [];
  return [
    ...axesOf(situation).map((axis) =>
      formula(
        'centre',
        `cm.${axis}`,
        quotient(`p.${axis}`, totalMass(situation)),
      ),
    ),
    ...combining(situation, 'cm'),
  ];
}

/** An aimed body's velocity lies on a circle around that of the centre of mass. */
function largestDeflection(situation: Situation): Relation[] {
  const aimed = aimedBody(situation);
  if (!aimed || isLone(situation)) return [];
  const fromCentre = ['x', 'y'].map((axis) =>
    square(minus(`v${aimed}.${axis}`, `cm.${axis}`)),
  );
  return [
    formula('deflection', 'radius', apply('root', sum(...fromCentre))),
    formula(
      'deflection',
      'widest',
      apply('arcsin', quotient('radius', 'cm.size')),
    ),
    formula('deflection', 'lowest', minus('cm.angle', 'widest')),
    formula('deflection', 'highest', sum('cm.angle', 'widest')),
  ];
}

/** What follows from the masses and velocities, once they are known. */
export function summaryRelations(situation: Situation): Relation[] {
  return [
    ...axesOf(situation).flatMap((axis) => momentumTotals(situation, axis)),
    ...drift(situation),
    ...energyLost(situation),
    ...restitutionFound(situation),
    ...impulseAndChanges(situation),
    ...combining(situation, 'j'),
    ...eachBody(situation),
    ...centreOfMass(situation),
    ...largestDeflection(situation),
  ];
}
