import { copyBall, type Ball } from './ball.ts';
import { centreOfMass, commonVelocity } from './centreOfMass.ts';
import type { Encounter } from './encounter.ts';
import { ballsAt } from './motion.ts';
import { along, subtract } from './vec.ts';

/** Both balls, as seen by someone who moves at this fraction of the centre of mass's velocity. */
export function ballsSeenAt(
  encounter: Encounter,
  time: number,
  fraction: number,
): [Ball, Ball] {
  const [a, b] = ballsAt(encounter, time);
  const moved = subtract(centreOfMass([a, b]), centreOfMass(encounter.balls));
  const drift = commonVelocity(encounter.setup);
  const seen = (ball: Ball): Ball =>
    copyBall(ball, {
      position: along(ball.position, moved, -fraction),
      velocity: along(ball.velocity, drift, -fraction),
    });
  return [seen(a), seen(b)];
}
