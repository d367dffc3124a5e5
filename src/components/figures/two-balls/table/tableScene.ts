import type { Ball } from '../../../../physics/ball.ts';
import type { Encounter } from '../../../../physics/encounter.ts';
import { ballsAt } from '../../../../physics/motion.ts';
import type { Pair } from '../../../../physics/normalRule.ts';
import {
  add,
  along,
  fromDegrees,
  vec,
  type Vec,
} from '../../../../physics/vec.ts';
import {
  fitView,
  type Frame,
  type Size,
  type View,
} from '../../../plot/view.ts';
import { SIDES } from '../../sides.ts';
import type { TwoBallEditor } from '../twoBallProps.ts';

export type Places = Record<keyof Pair, Vec>;

export interface TableScene {
  encounter: Encounter;
  time: number;
  asking: boolean;
  draggable: readonly (keyof Pair)[];
  guessAngle: number;
  ride: number;
  /** Whether the view takes in the whole run, or only the contact. */
  wide: boolean;
  /** Where the balls are drawn, now and where their velocities are set. */
  at: Places;
  start: Places;
  /** Metres of arrow for each m/s. */
  arrowScale: number;
  /** Metres of arrow for a unit vector. */
  unitLength: number;
  frame: Frame;
  editor?: TwoBallEditor;
}

export function placesAt(encounter: Encounter, time: number): Places {
  const [a, b] = ballsAt(encounter, time);
  return { a: a.position, b: b.position };
}

/** Where the balls touch. */
export function contactPoint({ balls: [a], collision }: Encounter): Vec {
  return along(a.position, collision.normal, a.radius);
}

export const GUESS_LENGTH = 0.85;

/** The four points of a circle that stand furthest out in a view so turned. */
export function around(centre: Vec, radius: number, turn = 0): Vec[] {
  return [0, 90, 180, 270].map((angle) =>
    along(centre, fromDegrees(angle + turn), radius),
  );
}

/** Takes in the run up to `until`, with its arrows, and any other discs. */
export function wideView(
  encounter: Encounter,
  until: number,
  arrowScale: number,
  size: Size,
  others: readonly Pick<Ball, 'position' | 'radius'>[],
): View {
  const points = [-1, 0, until].flatMap((time) =>
    ballsAt(encounter, time).flatMap(({ position, velocity, radius }) => [
      ...around(position, radius),
      along(position, velocity, arrowScale),
    ]),
  );
  points.push(
    ...others.flatMap(({ position, radius }) => around(position, radius)),
  );
  if (until === 0)
    points.push(...around(encounter.balls[1].position, GUESS_LENGTH));
  const margin = Math.min(34, size.height / 16);
  return fitView(points, size, { margin: vec(margin, margin) });
}

/** Below this height, arrows inside whole balls are too short to read. */
const LEAST_HEIGHT_FOR_WHOLE_BALLS = 300;
/** The part of each ball's radius that a lower plot keeps in view. */
const CROP = 0.5;

/** Fills the plot with the two balls and their arrows, turned by so many degrees. */
export function contactView(
  { balls, collision }: Encounter,
  turn: number,
  arrowScale: number,
  size: Size,
  { others, wholeBalls }: { others: readonly Vec[]; wholeBalls: boolean },
): View {
  const cropped = !wholeBalls && size.height < LEAST_HEIGHT_FOR_WHOLE_BALLS;
  const points = SIDES.flatMap(({ index }) => {
    const { position, radius, velocity } = balls[index];
    const { normalVectorAfter, tangentVector } = collision.parts[index];
    const arrows = [
      velocity,
      normalVectorAfter,
      add(normalVectorAfter, tangentVector),
    ];
    return [
      ...around(position, cropped ? CROP * radius : radius, turn),
      ...arrows.map((v) => along(position, v, arrowScale)),
    ];
  });
  const margin = cropped ? 22 : Math.min(22, size.height / 24, size.width / 32);
  return fitView([...points, ...others], size, {
    margin: vec(margin, margin),
    turn,
  });
}
