import type { Name, Values } from './algebra/expression.ts';
import { answersTo, type Answer } from './answers.ts';
import { nextMove } from './nextMove.ts';
import { severityOf, UNUSUAL, type Objection } from './objections.ts';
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

export function corrected(
  situation: Situation,
  misreading: Misreading,
): Situation {
  const given = { ...situation.given };
  if ('swapped' in misreading) [given.ma, given.mb] = [given.mb, given.ma];
  else for (const name of misreading.reversed) given[name] = -given[name]!;
  return { ...situation, given };
}

/** What a wrong sign can cause. */
const SIGN_TROUBLES: readonly (Objection | undefined)[] = [
  'passes-through',
  'gains-energy',
  'pulled',
  'conflict',
  'negative',
  'no-root',
  'falls-upwards',
  'rises-downwards',
];

/** The slips that would explain what is wrong with an answer. */
export function likelyMisreadings(
  situation: Situation,
  answer: Answer,
): Misreading[] {
  if (!SIGN_TROUBLES.includes(answer.objection)) return [];
  const { given, bodies } = situation;
  const readings = bodies.map((body) =>
    MOMENTS.map((when) => `${velocityName(situation, body, when)}.x`).filter(
      (name) => given[name],
    ),
  );
  // Reversing all of A's readings is the mirror image of reversing all of B's.
  const sensors = readings.slice(1).filter((names) => names.length === 2);
  const names = [...new Set(readings.flat())];
  // With only two velocities, reversing the first is the mirror image of reversing the second.
  const isMirrored =
    names.length === 2 &&
    !situation.vertical &&
    !situation.inPlane &&
    !['f', 'j.x'].some((name) => given[name]);
  const swaps = given.ma && given.mb && answer.objection === 'conflict';
  const candidates: Misreading[] = [
    ...(swaps ? [{ swapped: true } as const] : []),
    ...sensors.map((reversed) => ({ reversed })),
    ...names.slice(isMirrored ? 1 : 0).map((name) => ({ reversed: [name] })),
  ];
  const most = Math.min(UNUSUAL, severityOf(answer) - 1);
  return candidates.filter(
    (misreading) =>
      severityOf(answersTo(corrected(situation, misreading))[0]) <= most,
  );
}
