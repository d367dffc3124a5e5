import { ballsAt } from '../../../../physics/motion.ts';
import { along, ORIGIN, vec, type Vec } from '../../../../physics/vec.ts';
import { evenView, type Size } from '../../../plot/view.ts';
import { extentOfLayers, fitted, type Stager } from './staging.ts';
import { around, placesAt, type TableScene } from './tableScene.ts';
import { GUESS_LENGTH } from './trials.ts';

/** The length in metres of the longest arrow. */
const LONGEST_ARROW = 0.72;

/** The run from −1 up to `until`, with its arrows, and whatever else is drawn at its end. */
export function wideRun(size: Size, until: number, topSpeed: number): Stager {
  function pointsOf(scene: TableScene): Vec[] {
    const { encounter, layers, arrowScale } = scene;
    const run = [-1, 0, until].flatMap((time) =>
      ballsAt(encounter, time).flatMap(({ position, velocity, radius }) => [
        ...around(position, radius),
        along(position, velocity, arrowScale),
      ]),
    );
    const end = { ...scene, time: until, at: placesAt(encounter, until) };
    // The view holds every guess, so it does not hint at the right one.
    const guesses = layers.includes('guess')
      ? around(encounter.balls[1].position, GUESS_LENGTH)
      : [];
    return [...run, ...guesses, ...extentOfLayers(end, layers)];
  }

  const margin = vec(30, Math.max(22.5, size.height / 16));
  return {
    pointsOf,
    arrowScale: () => LONGEST_ARROW / (topSpeed || 1),
    stage(cast, arrowScale) {
      const start = placesAt(cast.encounter, -1);
      const scene = { ...cast, at: start, start, arrowScale };
      const first = evenView(size.height / 2);
      return {
        ...fitted(
          (frame) => pointsOf({ ...scene, frame }),
          size,
          first,
          margin,
        ),
        shift: ORIGIN,
      };
    },
  };
}
