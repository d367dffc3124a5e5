import { commonVelocityOf } from '../centreOfMass.ts';
import { collideUnchecked, type Collision } from '../collide.ts';
import { shortcutVelocities } from '../shortcut.ts';
import {
  along,
  dot,
  fromDegrees,
  length,
  quarterTurn,
  scale,
  subtract,
  vec,
  type Vec,
} from '../vec.ts';
import { touching } from './pair.ts';
import {
  contactNormal,
  otherThan,
  velocitiesWith,
  type Problem,
  type Velocities,
} from './problem.ts';

// What each usual mistake makes of a problem. The right answer is `outcomeOf`.

function collisionOf(problem: Problem): Collision {
  const { mass, before, known } = problem;
  const balls = touching(mass, before, contactNormal(problem));
  const restitution = known.kind === 'restitution' ? known.restitution : 1;
  return collideUnchecked(...balls, restitution);
}

/** In an elastic collision, a ball's velocity stays on a circle around that of the centre of mass. */
function aimedVelocity(
  problem: Problem,
  ball: keyof Velocities,
  degrees: number,
): Vec {
  const [centre, way] = [commonVelocityOf(problem), fromDegrees(degrees)];
  const radius = length(subtract(problem.before[ball], centre));
  const aside = dot(centre, quarterTurn(way));
  return scale(way, dot(centre, way) + Math.sqrt(radius ** 2 - aside ** 2));
}

/**
 * A worksheet tries thousands of draws and needs no working for them, so this
 * uses the collision rule directly.
 */
export function outcomeOf(problem: Problem): Velocities {
  const { mass, before, known } = problem;

  if (known.kind === 'stick')
    return { a: commonVelocityOf(problem), b: commonVelocityOf(problem) };
  if (known.kind !== 'restitution') {
    const { ball } = known;
    const velocity =
      known.kind === 'velocity'
        ? known.velocity
        : aimedVelocity(problem, ball, known.degrees);
    const other = otherThan(ball);
    const given = subtract(before[ball], velocity);
    const others = along(before[other], given, mass[ball] / mass[other]);
    return velocitiesWith(ball, velocity, others);
  }
  const [a, b] = collisionOf(problem).after;
  return { a: a.velocity, b: b.velocity };
}

export const unsigned = ({ x, y }: Vec): Vec => vec(Math.abs(x), Math.abs(y));

/** The problem as read by someone who takes speeds for velocities. */
export function withSignsDropped(problem: Problem): Problem {
  const { before, known } = problem;
  return {
    ...problem,
    before: { a: unsigned(before.a), b: unsigned(before.b) },
    known:
      known.kind === 'velocity'
        ? { ...known, velocity: unsigned(known.velocity) }
        : known,
  };
}

export function withMassesSwapped(problem: Problem): Problem {
  return { ...problem, mass: { a: problem.mass.b, b: problem.mass.a } };
}

export function asSticking(problem: Problem): Problem {
  return { ...problem, known: { kind: 'stick' } };
}

export function asElastic(problem: Problem): Problem {
  const { known } = problem;
  return {
    ...problem,
    known: {
      kind: 'restitution',
      ...(known.kind === 'restitution' && known),
      restitution: 1,
    },
  };
}

export function withBAtRest(problem: Problem): Problem {
  return { ...problem, before: { ...problem.before, b: vec(0, 0) } };
}

/** The track's formula, applied to x and to y. */
export function onWholeVectors({ mass, before }: Problem): Velocities {
  return shortcutVelocities(mass, before.a, before.b);
}

/** The new normal parts, and nothing else. */
export function withoutTangents(problem: Problem): Velocities {
  const [a, b] = collisionOf(problem).parts;
  return { a: a.normalVectorAfter, b: b.normalVectorAfter };
}

/** The tangent parts turned round, in place of the normal parts. */
export function withTangentsReversed(problem: Problem): Velocities {
  const { a, b } = outcomeOf(problem);
  return { a: scale(a, -1), b: scale(b, -1) };
}

interface OneSignDropped {
  misread: Problem;
  ball: keyof Velocities;
  axis: keyof Vec;
  /** The velocity is one that is given for after the collision. */
  after?: boolean;
}

/** The problem as misread in each way that drops just one minus sign of a velocity. */
export function withOneSignDropped(problem: Problem): OneSignDropped[] {
  const { before, known } = problem;
  const dropped = (velocity: Vec): [keyof Vec, Vec][] =>
    (['x', 'y'] as const)
      .filter((axis) => velocity[axis] < 0)
      .map((axis) => [axis, { ...velocity, [axis]: -velocity[axis] }]);
  const incoming = (['a', 'b'] as const).flatMap((ball) =>
    dropped(before[ball]).map(([axis, velocity]) => ({
      ...{ ball, axis },
      misread: { ...problem, before: { ...before, [ball]: velocity } },
    })),
  );
  if (known.kind !== 'velocity') return incoming;
  const outgoing = dropped(known.velocity).map(([axis, velocity]) => ({
    ...{ ball: known.ball, axis, after: true },
    misread: { ...problem, known: { ...known, velocity } },
  }));
  return [...incoming, ...outgoing];
}
