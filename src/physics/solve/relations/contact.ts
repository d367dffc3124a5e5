import {
  apply,
  minus,
  product,
  sum,
  type Expression,
} from '../algebra/expression.ts';
import {
  axesOf,
  mentions,
  MOMENTS,
  velocityName,
  type Body,
  type Situation,
} from '../situation.ts';
import {
  component,
  definition,
  half,
  relation,
  scalar,
  type Relation,
} from './relation.ts';

export function velocityChange(
  situation: Situation,
  body: Body,
  axis: string,
): Expression {
  return minus(
    component(situation, velocityName(situation, body, 'after'), axis),
    component(situation, velocityName(situation, body, 'before'), axis),
  );
}

function impulse(situation: Situation): Relation[] {
  return axesOf(situation).map((axis) =>
    relation(
      'impulse',
      component(situation, 'j', axis),
      product('ma', velocityChange(situation, 'a', axis)),
    ),
  );
}

function areaUnderGraph(situation: Situation): Relation[] {
  const { graph } = situation;
  if (!graph) return [];
  const strips = graph
    .slice(1)
    .map((to, index) => ({ from: graph[index]!, to }))
    .filter(({ from, to }) => to.x > from.x)
    .map(({ from, to }) => half(sum(from.y, to.y), minus(to.x, from.x)));
  return [
    relation('area', scalar(situation, 'j'), sum(...strips)),
    definition(situation, 'area', 't', minus(graph.at(-1)!.x, graph[0]!.x)),
  ];
}

/** Under a constant force, the distance is the mean speed times the time. */
function distance(situation: Situation): Relation[] {
  if (!mentions(situation, 'd')) return [];
  const { given } = situation;
  const velocities = MOMENTS.map(
    (when) => `${velocityName(situation, 'a', when)}.x`,
  );
  const both = sum(...velocities);
  if (!('d' in given) || velocities.every((name) => name in given))
    return [relation('mean-speed', 'd', half(apply('size', both), 't'))];
  // To find a velocity, the distance needs a sign.
  return [
    relation('displacement', 'd', apply('size', 'displacement')),
    relation('mean-speed', 'displacement', half(both, 't')),
  ];
}

/** The force on A, and how long and how far it acts. */
export function contactRelations(situation: Situation): Relation[] {
  const j = scalar(situation, 'j');
  if (!situation.graph && !mentions(situation, j, 'f', 't', 'd')) return [];
  return [
    ...areaUnderGraph(situation),
    ...impulse(situation),
    ...distance(situation),
    relation('mean-force', j, product('f', 't')),
  ];
}
