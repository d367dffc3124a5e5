import { useMemo } from 'react';
import type { Encounter } from '../../../../physics/encounter.ts';
import { ballsAt } from '../../../../physics/motion.ts';
import { add, along, subtract, vec } from '../../../../physics/vec.ts';
import { TABLE_ORIGIN } from '../../../../physics/working.ts';
import { fitView, type Size, type View } from '../../../plot/view.ts';
import { SIDES } from '../../sides.ts';
import { discsOf } from './comparisons.ts';
import {
  around,
  contactPoint,
  GUESS_LENGTH,
  UNIT_LENGTH,
} from './tableScene.ts';

interface Framing {
  layers: readonly string[];
  size: Size;
  arrowScale: number;
  /** The end of the run. Without it, the contact is shown close up. */
  until?: number;
  /** How far a close view is turned, in degrees. */
  turn: number;
  /** Whether a close view has room for the velocities after. */
  fitsOutcome: boolean;
}

/** Beyond the origin, by enough for the numbers on its axes. */
const AXES_CORNER = subtract(TABLE_ORIGIN, vec(0.1, 0.09));

/** Takes in the run up to `until`, with its arrows, and any other discs. */
function wideView(
  encounter: Encounter,
  until: number,
  { layers, size, arrowScale }: Framing,
): View {
  const points = [-1, 0, until].flatMap((time) =>
    ballsAt(encounter, time).flatMap(({ position, velocity, radius }) => [
      ...around(position, radius),
      along(position, velocity, arrowScale),
    ]),
  );
  points.push(
    ...discsOf(layers, encounter).flatMap(({ position, radius }) =>
      around(position, radius),
    ),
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
function contactView(
  encounter: Encounter,
  { layers, size, arrowScale, turn, fitsOutcome }: Framing,
): View {
  const { balls, collision } = encounter;
  const cropped =
    !layers.includes('placeB') && size.height < LEAST_HEIGHT_FOR_WHOLE_BALLS;
  const points = SIDES.flatMap(({ index }) => {
    const { position, radius, velocity } = balls[index];
    const { normalVectorAfter, tangentVector } = collision.parts[index];
    const arrows = fitsOutcome
      ? [velocity, normalVectorAfter, add(normalVectorAfter, tangentVector)]
      : [velocity];
    return [
      ...around(position, cropped ? CROP * radius : radius, turn),
      ...arrows.map((v) => along(position, v, arrowScale)),
    ];
  });
  if (layers.includes('positions')) points.push(AXES_CORNER);
  if (layers.includes('normalLegs'))
    points.push(...around(contactPoint(encounter), UNIT_LENGTH.resolved, turn));
  const margin = cropped ? 22 : Math.min(22, size.height / 24, size.width / 32);
  return fitView(points, size, {
    margin: vec(margin, margin),
    turn,
  });
}

export function useTableView(
  encounter: Encounter,
  { layers, size, arrowScale, until, turn, fitsOutcome }: Framing,
): View {
  return useMemo(() => {
    const framing = { layers, size, arrowScale, turn, fitsOutcome };
    return until === undefined
      ? contactView(encounter, framing)
      : wideView(encounter, until, framing);
  }, [encounter, layers, size, arrowScale, until, turn, fitsOutcome]);
}
