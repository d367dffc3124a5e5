import { group, rollup } from 'd3-array';
import { planTitle, revisionOf, type Plan } from '../plan.ts';
import { readPlanCode } from '../planFile.ts';
import { revisionName, type SavedPlans } from '../store/plans.ts';
import type { HandIn } from './handIn.ts';
import type { Batch, Received, Refusal } from './readHandIns.ts';

export interface Candidate {
  name: string;
  plan: Plan;
  /** How many hand-ins are for it. */
  count: number;
}

const nameOfPlan = (plan: Plan): string =>
  revisionName(plan.id, revisionOf(plan));
const nameIn = ({ plan, revision }: HandIn): string =>
  revisionName(plan, revision);

/** The plans that these hand-ins are for, among those that are known here. The one with the most comes first. */
export function candidatesFor(batch: Batch, saved: SavedPlans): Candidate[] {
  const counts = rollup(
    batch.received,
    ({ length }) => length,
    ({ handIn }) => nameIn(handIn),
  );
  const given = saved.revisions.filter(({ name }) => counts.has(name));
  const codes = [...given.map(({ code }) => code), ...batch.plans];
  // A later entry wins, and a saved plan has the latest wording.
  const known = new Map(
    [...codes.map(readPlanCode), ...saved.plans].map((plan) => [
      nameOfPlan(plan),
      plan,
    ]),
  );
  return [...counts]
    .flatMap(([name, count]) => {
      const plan = known.get(name);
      return plan ? { name, plan, count } : [];
    })
    .sort((one, other) => other.count - one.count);
}

function mismatchOf(
  handIn: HandIn,
  plan: Plan,
  revision: string,
): string | undefined {
  const { name, results } = handIn;
  if (handIn.plan !== plan.id)
    return `The hand-in of ${name} is for another plan, “${planTitle(handIn)}”.`;
  if (handIn.revision !== revision)
    return `The hand-in of ${name} is for another version of this plan, with other items or questions.`;
  if (results.length !== plan.items.length)
    return `The hand-in of ${name} is damaged: its number of results is ${results.length}, not ${plan.items.length}.`;
  return undefined;
}

const BY_NAME = new Intl.Collator('en', { numeric: true });

export interface Sorted {
  /** In the order of their names. */
  handIns: HandIn[];
  leftOut: Refusal[];
  /** What the instructor may want to check about hand-ins that were kept. */
  remarks: string[];
}

function remarksOn(handIns: readonly HandIn[]): string[] {
  const sharing = (keyOf: (handIn: HandIn) => string): HandIn[][] =>
    [...group(handIns, keyOf).values()].filter(({ length }) => length > 1);
  return [
    ...sharing(({ name }) => name.toLowerCase()).map(
      (same) =>
        `${same.length} separate pieces of work have the name ${same[0]?.name}. All are counted.`,
    ),
    ...sharing(({ student }) => student).map(
      (same) =>
        `One piece of work was handed in under these names: ${same.map(({ name }) => name).join(', ')}. Each is counted.`,
    ),
  ];
}

/** Keeps each student's latest hand-in for this plan, and says why each other one is left out. */
export function selectHandIns(
  received: readonly Received[],
  plan: Plan,
): Sorted {
  const revision = revisionOf(plan);
  const latestFirst = received.toSorted(
    (one, other) =>
      Date.parse(other.handIn.saved) - Date.parse(one.handIn.saved),
  );
  const kept = new Map<string, Received>();
  const leftOut: Refusal[] = [];
  for (const one of latestFirst) {
    const { student, name } = one.handIn;
    const who = `${student} ${name.toLowerCase()}`;
    const later = kept.get(who);
    const cause =
      mismatchOf(one.handIn, plan, revision) ??
      (later &&
        `It is a duplicate: ${name} handed in again, in “${later.source}”.`);
    if (cause) leftOut.push({ source: one.source, cause });
    else kept.set(who, one);
  }
  const handIns = [...kept.values()]
    .map(({ handIn }) => handIn)
    .sort((one, other) => BY_NAME.compare(one.name, other.name));
  return { handIns, leftOut, remarks: remarksOn(handIns) };
}
