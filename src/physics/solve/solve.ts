import { fromDegrees, length, toDegrees, type Vec } from '../vec.ts';
import type { Name } from './algebra/expression.ts';
import { analyse } from './analyse.ts';
import { pairIn, type PairOutcome } from './pair.ts';
import type { Known, Problem } from './problem.ts';
import type { Situation } from './situation.ts';

type Entry = [Name, number];

function outcomeEntries(
  known: Known,
  entriesFor: (name: Name, velocity: Vec) => Entry[],
): Entry[] {
  if (known.kind === 'stick') return [];
  if (known.kind === 'velocity')
    return entriesFor(`v${known.ball}2`, known.velocity);
  if (known.kind === 'direction')
    return [
      ['e', 1],
      [`v${known.ball}2.angle`, known.degrees],
    ];
  const { restitution, normal } = known;
  // A practice problem gives its normal as a unit vector.
  return [
    ['e', restitution],
    ...(normal === undefined ? [] : entriesFor('n', fromDegrees(normal))),
  ];
}

/** A practice problem in the solver's terms. */
export function situationOf(problem: Problem): Situation {
  const { mass, before, known, inPlane } = problem;
  const wall = mass.b === Infinity;
  const entriesFor = (name: Name, velocity: Vec): Entry[] =>
    Object.entries(
      known.kind === 'direction'
        ? { size: length(velocity), angle: toDegrees(velocity) }
        : { x: velocity.x, ...(inPlane && { y: velocity.y }) },
    ).map(([part, value]) => [`${name}.${part}`, value]);
  return {
    bodies: ['a', 'b'],
    inPlane,
    wall,
    stick: known.kind === 'stick',
    asked: [],
    given: {
      ma: mass.a,
      ...(!wall && { mb: mass.b }),
      ...Object.fromEntries([
        ...entriesFor('va', before.a),
        ...entriesFor('vb', before.b),
        ...outcomeEntries(known, entriesFor),
      ]),
    },
  };
}

/** The solver's outcome for a practice problem. */
export function solve(problem: Problem): PairOutcome | undefined {
  const situation = situationOf(problem);
  const { answers, obstacle } = analyse(situation);
  return obstacle ? undefined : pairIn(situation, answers[0].values);
}
