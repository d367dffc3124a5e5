import { sentences } from '../../../formats/sentences.ts';
import { toFigures } from '../../../formats/significantFigures.ts';
import type { Misreading } from '../../../physics/solve/advice.ts';
import type { Check } from '../../../physics/solve/agreement.ts';
import type { Name } from '../../../physics/solve/algebra/expression.ts';
import { namesInEquation } from '../../../physics/solve/algebra/rearrange.ts';
import type { Answer, Obstacle } from '../../../physics/solve/analyse.ts';
import { stepsTo } from '../../../physics/solve/derive.ts';
import { relationsIn } from '../../../physics/solve/nextMove.ts';
import type { Warning } from '../../../physics/solve/warnings.ts';
import { isMeasured } from '../../../physics/solve/situation.ts';
import { formatValues } from '../quantities.ts';
import type { Solution } from '../solution.ts';
import { worstVerdict } from './facts.ts';

const UNLABELLED: Record<Name, string> = {
  e: 'Coefficient of restitution',
  released: 'Energy released',
};

/** The fields for these quantities, by their labels. */
function listed(
  names: readonly Name[],
  { fields }: Solution,
  type: 'conjunction' | 'disjunction' = 'conjunction',
): string {
  const labels = names.flatMap(
    (name) =>
      fields.find((field) => field.name === name)?.label ??
      UNLABELLED[name] ??
      [],
  );
  return new Intl.ListFormat('en-GB', { type }).format(
    [...new Set(labels)].map((label) => `“${label}”`),
  );
}

function aboutMisreading(misreading: Misreading, solution: Solution): string {
  if ('swapped' in misreading)
    return 'The data would agree if the two masses were swapped.';
  const names = listed(misreading.reversed, solution);
  if (!isMeasured(solution.situation))
    return `The data would agree with the opposite sign for ${names}.`;
  return misreading.reversed.length > 1
    ? `The data would agree if ${names} had the opposite signs, so a sensor may be reversed.`
    : `The data would agree if ${names} had the opposite sign, so a sensor may be reversed, or a minus sign left out.`;
}

const aboutMisreadings = (solution: Solution): string =>
  sentences(
    ...solution.misreadings
      .slice(0, 2)
      .map((one) => aboutMisreading(one, solution)),
  );

/** The given values that a check rests on, apart from gravity and the restitution. */
function groundsOf({ relation }: Check, solution: Solution): Name[] {
  const { given } = solution.situation;
  const own = namesInEquation(relation);
  const earlier = stepsTo(own, solution.answers[0].steps)
    .flatMap(relationsIn)
    .flatMap(namesInEquation);
  return Object.keys(given).filter(
    (name) =>
      name !== 'g' && name !== 'e' && [...own, ...earlier].includes(name),
  );
}

function aboutConflict(check: Check, solution: Solution): string {
  const { given, stick } = solution.situation;
  const dependsOnKind =
    (stick || 'e' in given) &&
    /momentum|restitution|elastic|energy|released|lost|rebuild|smooth/.test(
      check.relation.law,
    );
  return sentences(
    `The problem gives more values than it needs, and they disagree by ${toFigures(100 * check.share, 2)}%.`,
    aboutMisreadings(solution),
    `Correct one of ${listed(groundsOf(check, solution), solution, 'disjunction')}, or leave it blank.`,
    dependsOnKind &&
      'If the problem does not say what kind of collision it is, choose “A collision of unknown kind”.',
  );
}

/** Why there is no answer, and what to do. */
export function whyNoAnswer(obstacle: Obstacle, solution: Solution): string {
  const { values } = solution.answers[0];
  switch (obstacle.kind) {
    case 'never-meet':
      return 'The bodies have the same velocity, so they never collide.';
    case 'graze':
      return 'The bodies only just touch. They slide past each other along the tangent, and their velocities do not change.';
    case 'parting':
      return 'This cannot happen: along that normal the bodies are moving apart. The normal points from A’s centre to B’s, so perhaps it should be turned by 180°.';
    case 'miss': {
      const letter = obstacle.body.toUpperCase();
      return values.widest === undefined
        ? `${letter} keeps that direction only if the bodies miss. In a head-on collision, it bounces back.`
        : `${letter} keeps that direction only if the bodies miss. In a head-on collision, it stops.`;
    }
    case 'out-of-reach': {
      const [from, to] = [values.lowest!, values.highest!].map((degrees) =>
        toFigures(degrees, solution.display.figures),
      );
      return `This cannot happen: no elastic collision sends ${obstacle.body.toUpperCase()} in that direction. It can leave only between ${from}° and ${to}°.`;
    }
    case 'conflict':
      return aboutConflict(obstacle.check, solution);
    case 'impossible': {
      const { name, roots } = obstacle.step;
      const subject = listed([name], solution) || 'one of the unknowns';
      return roots.length > 0
        ? `These values cannot all be right: ${subject} would be ${formatValues(name, solution.display, [roots[0]!])}, and it must be above zero. Check the signs and the directions.`
        : `These values cannot all be right: no value of ${subject} agrees with them. Check the signs, and that there is enough energy for this outcome.`;
    }
  }
}

/** What could not be found, and what else would do. */
function whatIsMissing(solution: Solution): string | undefined {
  const { missing, sufficient } = solution;
  if (missing.length === 0) return undefined;
  const choices = listed(sufficient, solution, 'disjunction');
  return sentences(
    `There is not enough to find ${listed(missing, solution)}.`,
    sufficient.length > 0
      ? `One more value would do: give ${choices}.`
      : 'Look in the problem for more values, such as a body at rest, and give them or add them below the fields.',
    sufficient.includes('e') &&
      'If the collision is elastic or the bodies stick, choose that under “What happens”.',
  );
}

function aboutChecks(
  solution: Solution,
  { checks }: Answer,
): string | undefined {
  const verdict = worstVerdict(checks);
  if (isMeasured(solution.situation) && verdict === 'differs')
    return (
      aboutMisreadings(solution) ||
      'The total momentum changes by more than the errors of measurement explain. Look for a wrong value, or an external force, such as friction or a slope.'
    );
  const spare = checks.filter(
    ({ relation }) =>
      relation.law !== 'momentum' || !isMeasured(solution.situation),
  );
  if (spare.length === 0) return undefined;
  const share = Math.max(...spare.map((check) => check.share));
  return worstVerdict(spare) === 'close'
    ? `The problem gives more values than it needs. They disagree by ${toFigures(100 * share, 2)}%, which is a little more than their uncertainty.`
    : 'The problem gives more values than it needs, and they agree.';
}

/** What a teacher would point out about an answer. */
export function remarksOn(solution: Solution, answer: Answer): string[] {
  const { situation, display, reversed } = solution;
  const gain = formatValues('gained', display, [answer.values.gained ?? 0]);
  const remarks: Record<Warning, string> = {
    unchanged:
      'The relative velocity does not change, so there is no collision.',
    pulled:
      'This cannot happen in a collision: the bodies would have to pull on each other, and they can only push. Check the signs.',
    'passes-through': situation.inPlane
      ? 'Smooth bodies cannot do this: they would still be approaching each other along the direction of the impulse. This outcome needs friction, or one body must pass through the other.'
      : 'One body passes through the other, as a bullet passes through a block. If the problem does not say so, check the signs.',
    'nearly-stuck':
      'The two velocities after are the same to within the errors of measurement, so the bodies probably stuck together.',
    'gains-energy': situation.wall
      ? 'A leaves B faster than it approached, so something must release energy, such as a spring.'
      : isMeasured(situation)
        ? `The bodies gain ${gain} of kinetic energy. Unless a spring or an explosion released that energy, there is an error in the measurements.`
        : `The bodies gain ${gain} of kinetic energy, so something must release it, such as a spring or an explosion.`,
    'nearly-elastic':
      'This collision is almost exactly elastic. Such a small change in kinetic energy can come from the errors in the data.',
    'moving-wall':
      'B is moving, so it does work on A or takes energy from it. The energy here is A’s alone.',
    'turns-back':
      'A turns back during the contact. So the distance is between where the contact starts and where it ends, and is not the depth that A reaches.',
    relativistic:
      'A speed here is more than a tenth of the speed of light, so these formulas are not accurate.',
    'faster-than-light':
      'This cannot happen: a speed here is equal to or greater than the speed of light.',
  };
  const isUnexplained =
    worstVerdict(answer.checks) !== 'differs' ||
    solution.misreadings.length === 0;
  return [
    reversed &&
      `${listed([reversed], solution)} must be ${display.ways[1]} here, so it is taken as negative.`,
    aboutChecks(solution, answer),
    ...(isUnexplained ? answer.warnings.map((oddity) => remarks[oddity]) : []),
    whatIsMissing(solution),
  ].filter((remark) => typeof remark === 'string');
}
