import {
  apply,
  either,
  minus,
  product,
  square,
  sum,
  type Expression,
} from '../algebra/expression.ts';
import {
  aimedBody,
  axesOf,
  bounces,
  givesPartOf,
  isLone,
  mentions,
  MOMENTS,
  movableBodies,
  suffixOf,
  velocityName,
  type Situation,
  type When,
} from '../situation.ts';
import { circleOfOutcomes, heavyAimedBody } from './circle.ts';
import { component, formula, relation, type Relation } from './relation.ts';
import {
  beforeAndAfter,
  energyTotals,
  momentumTotals,
  totalMass,
} from './totals.ts';
import { leavesAtGivenSpeed } from './vectors.ts';

/** The speed of approach before, or of separation after, along an axis. */
export function relativeVelocity(
  situation: Situation,
  when: When,
  axis: string,
): Expression {
  const [a, b] = (['a', 'b'] as const).map((body) =>
    component(situation, velocityName(situation, body, when), axis),
  );
  return when === 'before' ? minus(a!, b!) : minus(b!, a!);
}

/** With a coefficient of restitution and nothing else of the outcome, a collision is taken as head-on. */
function isHeadOn(situation: Situation): boolean {
  const { given, graph } = situation;
  const outcome = ['va2', 'vb2', 'pa2', 'pb2', 'j', 'n'];
  const speeds = ['ka2', 'kb2', 'h2', 'hb2', 'slide', 'x', 'swing'];
  return (
    'e' in given &&
    !graph &&
    !outcome.some((vector) => givesPartOf(situation, vector)) &&
    !speeds.some((name) => name in given)
  );
}

/** Whether the collision is worked along a normal and a tangent. */
export function hasNormal(situation: Situation): boolean {
  const { inPlane, rail } = situation;
  return (
    inPlane &&
    !rail &&
    bounces(situation) &&
    (givesPartOf(situation, 'n') || isHeadOn(situation))
  );
}

function normalAndTangent(situation: Situation): Relation[] {
  if (!hasNormal(situation)) return [];
  const closing = ['x', 'y'].map((axis) =>
    relativeVelocity(situation, 'before', axis),
  );
  const xAndY = (vector: string): [Expression, Expression] => [
    component(situation, vector, 'x'),
    component(situation, vector, 'y'),
  ];
  return [
    formula('head-on', 'n.angle', apply('direction', ...closing)),
    formula('normal', 'n.x', apply('cos', 'n.angle')),
    formula('normal', 'n.y', apply('sin', 'n.angle')),
    ...['va', 'vb'].flatMap((v) => {
      const [x, y] = xAndY(v);
      return [
        relation('split', `${v}.n`, sum(product(x, 'n.x'), product(y, 'n.y'))),
        relation(
          'split',
          `${v}.t`,
          minus(product(y, 'n.x'), product(x, 'n.y')),
        ),
      ];
    }),
    ...movableBodies(situation).flatMap((body) => {
      const [x, y] = xAndY(`v${body}2`);
      const [n, t] = [`v${body}2.n`, `v${body}.t`];
      return [
        relation('rebuild', x, minus(product(n, 'n.x'), product(t, 'n.y'))),
        relation('rebuild', y, sum(product(n, 'n.y'), product(t, 'n.x'))),
      ];
    }),
  ];
}

function momentum(situation: Situation): Relation[] {
  const { wall, stick, rail } = situation;
  if (wall && stick)
    return axesOf(situation).map((axis) =>
      relation('carried', component(situation, 'va2', axis), `vb.${axis}`),
    );
  if (isLone(situation)) return [];
  const free = rail ? ['x'] : axesOf(situation);
  const totals = (hasNormal(situation) ? ['n'] : free).map((axis) =>
    momentumTotals(situation, axis),
  );
  const held = velocityName(situation, 'b', 'after');
  return [
    ...totals.flat(),
    ...(rail ? [formula('rail', `${held}.y`, 0)] : []),
    ...totals.map((pair) => relation('momentum', ...beforeAndAfter(pair))),
  ];
}

function momentumSize(situation: Situation): Relation[] {
  if (!leavesAtGivenSpeed(situation)) return [];
  const squares = axesOf(situation).map((axis) =>
    square(beforeAndAfter(momentumTotals(situation, axis))[0]),
  );
  const after = product(totalMass(situation), 'v2.size');
  return [relation('momentum-size', sum(...squares), square(after))];
}

/** Whether the restitution can be stated along one known line. */
function hasOneLine(situation: Situation): boolean {
  return bounces(situation) && (!situation.inPlane || hasNormal(situation));
}

function restitution(situation: Situation): Relation[] {
  const { given, inPlane } = situation;
  if (!hasOneLine(situation) || !('e' in given)) return [];
  const axis = inPlane ? 'n' : 'x';
  const approach = either('w.x', relativeVelocity(situation, 'before', axis));
  const separation = relativeVelocity(situation, 'after', axis);
  const left = mentions(situation, 'separation') ? 'w2.x' : separation;
  return [
    given.e === 1
      ? relation('elastic', left, approach)
      : relation('restitution', left, product('e', approach)),
  ];
}

function relativeSpeeds(situation: Situation): Relation[] {
  return MOMENTS.flatMap((when) => {
    const speed = when === 'before' ? 'approach' : 'separation';
    if (!mentions(situation, speed)) return [];
    const w = `w${suffixOf(when)}.x`;
    // One that is given with a minus sign already has its direction.
    const hasSign = (situation.given[speed] ?? 0) < 0;
    return [
      relation('relative-speed', speed, hasSign ? w : apply('size', w)),
      relation('relative', w, relativeVelocity(situation, when, 'x')),
    ];
  });
}

/** Restitution where the normal is not known: it is along the change in relative velocity. */
function smoothBodies(situation: Situation): Relation[] {
  const { e = 1 } = situation.given;
  if (e === 1 || !bounces(situation) || hasOneLine(situation)) return [];
  const terms = axesOf(situation).map((axis) => {
    const approach = relativeVelocity(situation, 'before', axis);
    const separation = relativeVelocity(situation, 'after', axis);
    return product(
      minus(separation, product('e', approach)),
      sum(separation, approach),
    );
  });
  return [relation('smooth', 0, sum(...terms))];
}

/** Equal masses, one of them at rest, leave an elastic collision at a right angle. */
function rightAngle(situation: Situation): Relation[] {
  const { given } = situation;
  const aimed = aimedBody(situation);
  const applies =
    aimed &&
    !hasNormal(situation) &&
    !situation.rail &&
    given.ma !== undefined &&
    given.ma === given.mb &&
    given['vb.size'] === 0;
  if (!applies) return [];
  const [own, other] = aimed === 'a' ? ['va2', 'vb2'] : ['vb2', 'va2'];
  const turn = minus(`${own}.angle`, 'va.angle');
  const rest = minus(square('va.size'), square(`${own}.size`));
  return [
    formula(
      'right-angle',
      `${own}.size`,
      product('va.size', apply('cos', turn)),
    ),
    formula('right-angle', `${other}.size`, apply('root', rest)),
  ];
}

function energy(situation: Situation): Relation[] {
  const { given } = situation;
  const totals = energyTotals(situation);
  const [before, after] = beforeAndAfter(totals);
  const lost = minus(before, after);
  const stated = [
    given.e === 1 &&
      !hasOneLine(situation) &&
      !heavyAimedBody(situation) &&
      relation('energy', before, after),
    mentions(situation, 'released') &&
      relation('released', sum(before, 'released'), after),
    'lost' in given && relation('lost', 'lost', lost),
    'fraction' in given && relation('lost', product('fraction', before), lost),
  ].filter((one) => one !== false);
  return stated.length > 0 ? [...totals, ...stated] : [];
}

/** What holds during the collision itself. */
export function collisionRelations(situation: Situation): Relation[] {
  return [
    normalAndTangent,
    rightAngle,
    circleOfOutcomes,
    relativeSpeeds,
    restitution,
    momentum,
    momentumSize,
    smoothBodies,
    energy,
  ].flatMap((relations) => relations(situation));
}
