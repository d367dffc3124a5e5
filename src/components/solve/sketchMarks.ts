import { asGiven, directionOf, toFigures } from '../../formats/figures.ts';
import { formatNumber } from '../../formats/formatNumber.ts';
import { withUnit } from '../../formats/units.ts';
import { massShares, type Pair } from '../../physics/normalRule.ts';
import type { Problem, Velocities } from '../../physics/solve/problem.ts';
import {
  add,
  along,
  fromDegrees,
  length,
  mix,
  ORIGIN,
  quarterTurn,
  scale,
  subtract,
  unit,
  vec,
  type Vec,
} from '../../physics/vec.ts';
import { DOWN, UP } from '../figures/commonMarks.ts';
import { SIDES } from '../figures/sides.ts';
import type { Mark } from '../plot/marks.ts';

/** One half of a sketch. Its unit of length is about a ball's width. */
export interface Moment {
  when: 'before' | 'after';
  /** One that is missing is what is being asked. */
  velocities: Partial<Velocities>;
  /** From A to B at contact. */
  normal: Vec;
  /** Whether the normal is part of the problem, and so is drawn. */
  showsNormal: boolean;
  together: boolean;
  topSpeed: number;
  problem: Problem;
  /** As components, or as a speed and a direction. */
  polar: boolean;
  /** Without it, values are shown as given. */
  figures?: number;
}

const LONGEST_ARROW = 1.5;
/** A slow ball's arrow still shows its direction. */
const SHORTEST_ARROW = 0.3;

function radiiOf(mass: Pair): Pair {
  const share = massShares(mass);
  return { a: 0.32 + 0.36 * share.a, b: 0.32 + 0.36 * share.b };
}

/** An unknown velocity whose direction is given is drawn at a middling speed. */
function drawn(
  { problem: { known }, velocities, topSpeed }: Moment,
  side: keyof Pair,
): Vec {
  const aimed = known.kind === 'direction' && known.ball === side;
  return (
    velocities[side] ??
    (aimed ? scale(fromDegrees(known.degrees), topSpeed / 2) : ORIGIN)
  );
}

function atContact({ problem, normal }: Moment): Record<keyof Pair, Vec> {
  const radius = radiiOf(problem.mass);
  return { a: scale(normal, -radius.a), b: scale(normal, radius.b) };
}

function placesOf(moment: Moment): Record<keyof Pair, Vec> {
  const { problem, normal, when, together, topSpeed } = moment;
  const { a, b } = atContact(moment);
  if (together) return { a, b };
  if (!problem.inPlane)
    return { a: along(a, normal, -1.1), b: along(b, normal, 1.1) };
  const travel = (velocity: Vec): Vec =>
    scale(velocity, (when === 'before' ? -2.3 : 1.2) / topSpeed);
  // Before the hit, two balls may be moving much the same way, and must not overlap.
  const places = {
    a: add(a, travel(drawn(moment, 'a'))),
    b: add(b, travel(drawn(moment, 'b'))),
  };
  const apart = subtract(places.b, places.a);
  const lack = Math.max(0, 1.001 - length(apart));
  return {
    a: along(places.a, unit(apart, normal), -lack / 2),
    b: along(places.b, unit(apart, normal), lack / 2),
  };
}

function arrowOf(moment: Moment, side: keyof Pair): [Vec, Vec] {
  const { problem, topSpeed } = moment;
  const [at, radius] = [placesOf(moment)[side], radiiOf(problem.mass)[side]];
  const velocity = drawn(moment, side);
  const share = length(velocity) / topSpeed;
  const reach =
    share < 1e-11 ? 0 : Math.max(SHORTEST_ARROW, LONGEST_ARROW * share);
  const from = problem.inPlane
    ? along(at, unit(velocity), radius)
    : along(at, UP, radius + 0.22);
  return [from, along(from, unit(velocity), reach)];
}

/** What the view must hold. */
export function extentOf(moment: Moment): Vec[] {
  const radius = radiiOf(moment.problem.mass);
  return SIDES.flatMap(({ side }) => {
    const [at, corner] = [
      placesOf(moment)[side],
      vec(radius[side], radius[side]),
    ];
    return [add(at, corner), subtract(at, corner), ...arrowOf(moment, side)];
  });
}

function wordsFor(
  { problem, polar, figures }: Moment,
  velocity: Vec,
  usual: number,
): { text: string; note?: string } {
  const show = (value: number): string =>
    figures ? toFigures(value, figures, usual) : asGiven(value, usual);
  if (show(length(velocity)) === '0') return { text: 'at rest' };
  if (!problem.inPlane) return { text: withUnit(show(velocity.x), 'm/s') };
  if (!polar)
    return { text: `(${show(velocity.x)}, ${show(velocity.y)})`, note: 'm/s' };
  return {
    text: withUnit(show(length(velocity)), 'm/s'),
    note: `at ${directionOf(velocity, figures, usual)?.short}`,
  };
}

export function sketchMarks(moment: Moment, pixel: number): Mark[] {
  const { problem, velocities, normal, when, together, showsNormal } = moment;
  const { known } = problem;
  const places = placesOf(moment);
  const radii = radiiOf(problem.mass);
  const backdrop: Mark[] = problem.inPlane
    ? [
        ...SIDES.map(({ side }): Mark => ({
          kind: 'path',
          id: `path-${side}`,
          term: side,
          stroke: 'dotted',
          runs: [[places[side], atContact(moment)[side]]],
        })),
        ...(showsNormal
          ? ([
              {
                kind: 'path',
                id: 'normal',
                term: 'normal',
                stroke: 'dashed',
                runs: [[scale(normal, -1.5), scale(normal, 1.5)]],
              },
              {
                kind: 'label',
                id: 'normal-name',
                at: [scale(normal, 1.5), scale(normal, -1.5)],
                toward: normal,
                rank: 3,
                face: 'tick',
                text: 'normal',
              },
            ] satisfies Mark[])
          : []),
      ]
    : [
        {
          kind: 'path',
          id: 'rail',
          stroke: 'guide',
          opacity: 0.55,
          runs: [[vec(-99, 0), vec(99, 0)]],
        },
      ];

  return [
    ...backdrop,
    ...SIDES.flatMap(({ side, letter }): Mark[] => {
      const [at, radius, velocity] = [
        places[side],
        radii[side],
        velocities[side],
      ];
      const [from, to] = arrowOf(moment, side);
      const usual = Math.max(
        length(problem.before[side]),
        length(velocity ?? ORIGIN),
      );
      const outward = subtract(at, mix(places.a, places.b, 0.5));
      const words = velocity
        ? wordsFor(moment, velocity, usual)
        : {
            text: '?',
            note:
              known.kind === 'direction' && known.ball === side
                ? `at ${asGiven(known.degrees)}°`
                : undefined,
          };
      const still = length(subtract(to, from)) === 0;
      const beside = problem.inPlane && still;
      const mass =
        problem.mass[side] === Infinity
          ? 'immovable'
          : withUnit(
              formatNumber(problem.mass[side], { figures: 4, decimals: 0 }),
              'kg',
            );
      return [
        { kind: 'disc', id: side, term: side, at, radius },
        {
          kind: 'label',
          id: `letter-${side}`,
          term: side,
          at: [at],
          rank: 0,
          fixed: true,
          face: radius > 13 * pixel ? 'strong' : 'tick',
          text: letter,
        },
        ...(together && side === 'a'
          ? []
          : ([
              {
                kind: 'arrow',
                id: `velocity-${side}`,
                term: side,
                stroke: 'medium',
                from,
                to,
              },
              {
                kind: 'label',
                id: `speed-${side}`,
                term: side,
                at: beside
                  ? [along(at, UP, radius), along(at, unit(outward), radius)]
                  : [mix(from, to, 0.5), to],
                toward:
                  problem.inPlane && !beside
                    ? scale(
                        quarterTurn(subtract(to, from)),
                        side === 'a' ? 1 : -1,
                      )
                    : UP,
                gap: still ? 3 : 8,
                face: 'number',
                ...words,
              },
            ] satisfies Mark[])),
        ...(when === 'before'
          ? [
              {
                kind: 'label',
                id: `mass-${side}`,
                term: side,
                at: [along(at, DOWN, radius), along(at, UP, radius)],
                toward: DOWN,
                gap: 2,
                rank: 2,
                face: 'tick',
                text: mass,
              } satisfies Mark,
            ]
          : []),
      ];
    }),
  ];
}
