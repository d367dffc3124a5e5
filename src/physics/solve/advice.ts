import { agreementOf } from './agreement.ts';
import type { Name, Values } from './algebra/expression.ts';
import { nextMove } from './nextMove.ts';
import { outcomesOf } from './outcomes.ts';
import { relationsOf } from './relations/relations.ts';
import { summaryRelations } from './relations/summary.ts';
import { bounces, MOMENTS, velocityName, type Situation } from './situation.ts';

/** Values with nothing special about them, so that no term vanishes by chance. */
const arbitrary = (count: number): number => 1 + ((count * Math.SQRT2) % 1);

/** The quantities that the given ones determine, whether or not their values are possible. */
function determined(situation: Situation): Values {
  // The rest of the summary is never asked for, and would only cost time.
  const needsSummary = situation.asked.some(
    (name) => name === 'e' || name === 'lost',
  );
  const relations = [
    ...relationsOf(situation),
    ...(needsSummary ? summaryRelations(situation) : []),
  ];
  const values = { ...situation.given };
  for (let count = 10; ; count++) {
    const open = relations.filter(
      ({ left, oneWay }) => !oneWay || !((left as Name) in values),
    );
    const move = nextMove(open, values);
    if (!move) return values;
    values[move.name] = arbitrary(count);
  }
}

/** Of the quantities that are missing, and the restitution, each one that would give all the rest. */
export function sufficientValues(
  situation: Situation,
  missing: readonly Name[],
): Name[] {
  const { burst, given } = situation;
  const candidates = [
    ...(bounces(situation) && !('e' in given) ? ['e'] : []),
    ...missing,
    ...(burst ? ['released'] : []),
  ];
  return [...new Set(candidates)].filter((name, index) => {
    const values = determined({
      ...situation,
      given: { ...given, [name]: arbitrary(index + 1) },
    });
    const others = missing.filter((other) => other !== name);
    return others.length > 0 && others.every((other) => other in values);
  });
}

/** A slip in recording the data: two masses swapped, or velocities with the wrong sign. */
export type Misreading = { swapped: true } | { reversed: Name[] };

function corrected(situation: Situation, misreading: Misreading): Situation {
  const given = { ...situation.given };
  if ('swapped' in misreading) [given.ma, given.mb] = [given.mb, given.ma];
  else for (const name of misreading.reversed) given[name] = -given[name]!;
  return { ...situation, given };
}

/** The slips that would explain why the data does not agree. */
export function likelyMisreadings(situation: Situation): Misreading[] {
  const { given, bodies } = situation;
  const readings = bodies.map((body) =>
    MOMENTS.map((when) => `${velocityName(situation, body, when)}.x`).filter(
      (name) => given[name],
    ),
  );
  // Reversing all of A's readings is the mirror image of reversing all of B's.
  const sensors = readings.slice(1).filter((names) => names.length === 2);
  const candidates: Misreading[] = [
    ...(given.ma && given.mb ? [{ swapped: true } as const] : []),
    ...sensors.map((reversed) => ({ reversed })),
    ...[...new Set(readings.flat())].map((name) => ({ reversed: [name] })),
  ];
  return candidates.filter((misreading) => {
    const other = corrected(situation, misreading);
    const [outcome] = outcomesOf(other);
    return (
      outcome &&
      !outcome.failed &&
      agreementOf(other, outcome, 0).checks.every(
        ({ verdict }) => verdict !== 'differs',
      )
    );
  });
}
