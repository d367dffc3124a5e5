import type { Encounter } from '../../../../physics/encounter.ts';
import { ballsAt } from '../../../../physics/motion.ts';
import { along, subtract, type Vec } from '../../../../physics/vec.ts';
import { useTween } from '../../../plot/useTween.ts';
import type { Places } from './methodScene.ts';
import { RUN } from './script.ts';

/** From where a ball touches to where it starts. */
function useWayIn(settled: Encounter, index: 0 | 1): Vec {
  const { position } = ballsAt(settled, -RUN)[index];
  return useTween(subtract(position, settled.balls[index].position), [settled]);
}

/**
 * Where the balls are at a time of the run. Their way in holds still during a
 * drag, so that an arrow's tail does not run from the hand.
 */
export function useRun(
  encounter: Encounter,
  settled: Encounter,
): (runTime: number) => Places {
  const [wayA, wayB] = [useWayIn(settled, 0), useWayIn(settled, 1)];
  return (runTime) => {
    const [a, b] = ballsAt(encounter, Math.max(0, runTime));
    const back = Math.max(0, -runTime / RUN);
    return {
      a: along(a.position, wayA, back),
      b: along(b.position, wayB, back),
    };
  };
}
