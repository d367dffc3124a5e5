import {
  apply,
  evaluate,
  minus,
  product,
  quotient,
  square,
  type Expression,
  type Name,
  type Values,
} from '../algebra/expression.ts';
import { RELATIVE_TOLERANCE } from '../pair.ts';
import {
  isLone,
  mentions,
  MOMENTS,
  movableBodies,
  suffixOf,
  velocityName,
  type Body,
  type Situation,
} from '../situation.ts';
import {
  component,
  formula,
  half,
  relation,
  scalar,
  speed,
  type Relation,
} from './relation.ts';
import { totalMass } from './totals.ts';

/** The body that slides, swings or meets a spring afterwards. */
export const struckBody = (situation: Situation): Body =>
  isLone(situation) ? 'a' : 'b';

/** A body's own momentum or kinetic energy, where one is given in place of a velocity. */
export function givenForOneBody(situation: Situation): Relation[] {
  return movableBodies(situation).flatMap((body) =>
    MOMENTS.flatMap((when) => {
      const [mass, own] = [`m${body}`, body + suffixOf(when)];
      const v = scalar(situation, velocityName(situation, body, when));
      const [p, k] = [scalar(situation, `p${own}`), `k${own}`];
      return [
        relation('body-momentum', p, product(mass, v)),
        relation('body-energy', k, half(mass, square(v))),
      ].filter(({ left }) => (left as Name) in situation.given);
    }),
  );
}

export function fall(situation: Situation): Relation[] {
  if (!mentions(situation, 'ha')) return [];
  const v = scalar(situation, velocityName(situation, 'a', 'before'));
  return [relation('fall', square(v), product(2, 'g', 'ha'))];
}

/** In degrees. Above the level of its pivot, a string goes slack before its body stops. */
export const LARGEST_SWING = 90;

function struckSpeedSquared(situation: Situation): Expression {
  const velocity = velocityName(situation, struckBody(situation), 'after');
  return square(scalar(situation, velocity));
}

/** The height that the struck body has the energy to reach, in lengths of its string. */
const reachOf = (situation: Situation): Expression =>
  quotient(struckSpeedSquared(situation), product(2, 'g', 'l'));

/** What a body does that is too fast to stop within the largest swing. */
export function overswing(
  situation: Situation,
  values: Values,
): 'slack' | 'loops' | undefined {
  if (!situation.asked.includes('swing')) return undefined;
  const reach = evaluate(reachOf(situation), values);
  // The string is taut at the top if v² ≥ 5gL at the bottom.
  if (reach >= 2.5) return 'loops';
  return reach > 1 + RELATIVE_TOLERANCE ? 'slack' : undefined;
}

function swing(situation: Situation): Relation[] {
  const angle = situation.given.swing;
  if (angle === undefined)
    return [
      formula('rise', 'swing', apply('arccos', minus(1, reachOf(situation)))),
    ];
  if (Math.abs(angle) > LARGEST_SWING) return [];
  const height = product('l', minus(1, apply('cos', 'swing')));
  return [
    relation('rise', struckSpeedSquared(situation), product(2, 'g', height)),
  ];
}

/** What the bodies go on to do after the collision. */
export function afterwards(situation: Situation): Relation[] {
  const { stick, inPlane } = situation;
  const lone = isLone(situation);
  const after = (body: Body): Name => velocityName(situation, body, 'after');
  const struck = struckBody(situation);
  const mass = stick ? totalMass(situation) : `m${struck}`;
  const v2 = struckSpeedSquared(situation);
  // A ball that bounces at an angle keeps its horizontal velocity as it rises.
  const upward =
    lone && inPlane
      ? component(situation, 'va2', 'y')
      : scalar(situation, after('a'));
  const stages: Record<Name, Relation[]> = {
    h2: [relation('rise', square(upward), product(2, 'g', 'h2'))],
    hb2: [relation('rise', v2, product(2, 'g', 'hb2'))],
    swing: swing(situation),
    slide: [
      relation('slide', v2, product(2, 'mu', 'g', 'slide')),
      relation('slide', 'friction', product('mu', mass, 'g')),
    ],
    x: [relation('spring', half(mass, v2), half('k', square('x')))],
    sa: [relation('coast', 'sa', product(speed(situation, after('a')), 't2'))],
    sb: [relation('coast', 'sb', product(speed(situation, after('b')), 't2'))],
  };
  return Object.entries(stages).flatMap(([name, relations]) =>
    mentions(situation, name) ? relations : [],
  );
}
