import {
  formatVelocity,
  formatWithUnit,
} from '../../../../formats/quantity.ts';
import { sentences } from '../../../../formats/sentences.ts';
import type { Encounter } from '../../../../physics/encounter.ts';
import { toDegrees } from '../../../../physics/vec.ts';
import { describeOutcome } from '../describe.ts';

/** Balls that move together are at rest in their own frame, so the reason for no collision is the table's. */
export function describeTable(
  encounter: Encounter,
  onTable: Encounter,
  showsOutcome: boolean,
  saysIfHit: boolean,
): string {
  const { balls, collision } = encounter;
  const { hit } = onTable;
  const [a, b, aAfter, bAfter] = [...balls, ...collision.after].map(
    ({ velocity }) => formatVelocity(velocity, encounter),
  );
  const angle = formatWithUnit(toDegrees(collision.normal), 'angle', encounter);
  return sentences(
    'Two balls are seen from above.',
    `At first, A moves at ${a} and B at ${b} m/s.`,
    (hit || !saysIfHit) && `The normal is at ${angle} to the x axis.`,
    (hit || saysIfHit) &&
      describeOutcome(
        onTable,
        showsOutcome &&
          `After the collision, A moves at ${aAfter} and B at ${bAfter} m/s.`,
      ),
  );
}
