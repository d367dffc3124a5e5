import {
  add,
  along,
  length,
  ORIGIN,
  quarterTurn,
  scale,
  subtract,
  unit,
  vec,
  type Vec,
} from '../../../physics/vec.ts';
import type { DrawnBody, SketchPanel } from './moments.ts';

const LONGEST_ARROW = 1.5;
/** A slow ball's arrow still shows its direction. */
const SHORTEST_ARROW = 0.3;

/** How far a body reaches above its centre, and below it. */
export function heightsOf({ radius, thing }: DrawnBody): [number, number] {
  return [radius * (thing?.top ?? 1), radius * (thing?.foot ?? 1)];
}

/** Each body's centre as they touch. */
export function atContact({ bodies, normal, line }: SketchPanel): Vec[] {
  const [a = 0, b, c] = bodies.map(({ radius }) => radius);
  if (b === undefined) return [ORIGIN];
  const pair = [scale(normal, -a), scale(normal, b)];
  if (c === undefined) return pair;
  const beside = Math.sqrt(c * (c + 2 * Math.max(a, b)));
  return [
    ...pair,
    line ? scale(normal, 2 * b + c) : scale(quarterTurn(normal), beside),
  ];
}

export function positionsOf(moment: SketchPanel): Vec[] {
  const { bodies, normal, line, when, together } = moment;
  const contact = atContact(moment);
  if (together || bodies.length === 1) return contact;
  const gap = line?.y ? 0.8 : 2.2;
  if (line)
    return contact.map((at, index) => along(at, normal, gap * (index - 0.5)));
  const places = bodies.map(({ velocity, isWall }, index) =>
    along(
      contact[index]!,
      velocity,
      isWall ? 0 : when === 'before' ? -2.3 : 1.2,
    ),
  );
  // Two balls may be moving much the same way, and must not overlap.
  for (const [first, second] of [
    [0, 1],
    [0, 2],
    [1, 2],
  ] as const) {
    if (!places[second]) break;
    const apart = subtract(places[second], places[first]!);
    const lack = Math.max(
      0,
      0.001 + bodies[first]!.radius + bodies[second]!.radius - length(apart),
    );
    places[first] = along(places[first]!, unit(apart, normal), -lack / 2);
    places[second] = along(places[second], unit(apart, normal), lack / 2);
  }
  return places;
}

/** Beside a line: above it, or to its left if it runs up the page. */
export const besideLine = (line: Vec): Vec => quarterTurn(line);

export function arrowOf(moment: SketchPanel, index: number): [Vec, Vec] {
  const { radius, velocity } = moment.bodies[index]!;
  const at = positionsOf(moment)[index]!;
  const [above] = heightsOf(moment.bodies[index]!);
  const share = length(velocity);
  const reach =
    share === 0 ? 0 : Math.max(SHORTEST_ARROW, LONGEST_ARROW * share);
  const from = moment.line
    ? along(at, besideLine(moment.line), above + 0.22)
    : along(at, unit(velocity), radius);
  // Up the page, an arrow is centred on its ball, so that it does not cross a floor.
  const start = moment.line?.y ? along(from, unit(velocity), -reach / 2) : from;
  return [start, along(start, unit(velocity), reach)];
}

/** What the view must hold. */
export function extentOf(moment: SketchPanel): Vec[] {
  return positionsOf(moment).flatMap((at, index) => {
    const { radius } = moment.bodies[index]!;
    const [above, below] = heightsOf(moment.bodies[index]!);
    return [
      add(at, vec(radius, above)),
      subtract(at, vec(radius, below)),
      ...arrowOf(moment, index),
    ];
  });
}
