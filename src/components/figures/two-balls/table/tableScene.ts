import type { Encounter } from '../../../../physics/encounter.ts';
import { ballsAt } from '../../../../physics/motion.ts';
import type { Pair } from '../../../../physics/normalRule.ts';
import { along, fromDegrees, type Vec } from '../../../../physics/vec.ts';
import type { Frame } from '../../../plot/view.ts';
import type { TwoBallEditor } from '../twoBallProps.ts';

export type Places = Record<keyof Pair, Vec>;

export interface TableScene {
  encounter: Encounter;
  time: number;
  outcomeHidden: boolean;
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

/** The length in metres of a unit vector. Resolved, it needs room for its components' numbers. */
export const UNIT_LENGTH = { plain: 0.075, resolved: 0.38 };

/** The four points of a circle that stand furthest out in a view so turned. */
export function around(centre: Vec, radius: number, turn = 0): Vec[] {
  return [0, 90, 180, 270].map((angle) =>
    along(centre, fromDegrees(angle + turn), radius),
  );
}
