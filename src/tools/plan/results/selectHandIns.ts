import { group, rollup } from 'd3-array';
import { itemVersions } from '../itemVersion.ts';
import { planTitle, revisionOf, type Plan } from '../plan.ts';
import { readPlanCode } from '../planFile.ts';
import { versionsIn } from '../store/carryOver.ts';
import { revisionName, type SavedPlans } from '../store/plans.ts';
import type { HandIn } from './handIn.ts';
import type { Batch, Received, Refusal } from './readHandIns.ts';

export interface Candidate {
  /** The version whose items the results are listed by. */
  plan: Plan;
  /** Each version that is known here, by revision. */
  known: ReadonlyMap<string, Plan>;
  /** How many hand-ins are for it. */
  count: number;
}

/** The plans that these hand-ins are for, among those that are known here. The one with the most comes first. */
export function candidatesFor(batch: Batch, saved: SavedPlans): Candidate[] {
  const added = batch.plans.map(readPlanCode);
  const byPlan = group(batch.received, ({ handIn }) => handIn.plan);
  return [...byPlan]
    .flatMap(([id, received]) => {
      const revisions = new Set(received.map(({ handIn }) => handIn.revision));
      const given = saved.revisions
        .filter(({ name }) => name.startsWith(revisionName(id, '')))
        .map(({ code }) => readPlanCode(code));
      const latestFirst = [...saved.plans, ...added, ...given].filter(
        (plan) => plan.id === id,
      );
      const known = rollup(latestFirst, ([latest]) => latest!, revisionOf);
      const [, plan = latestFirst[0]] =
        [...known].find(([revision]) => revisions.has(revision)) ?? [];
      return plan ? { plan, known, count: received.length } : [];
    })
    .sort((one, other) => other.count - one.count);
}

/** A hand-in that can be counted. */
export interface Counted {
  handIn: HandIn;
  /** Of the items that it answers. */
  versions: readonly string[];
  /** Its version of the plan, if that is known here. */
  known?: Plan;
}

/** Or else the reason why it cannot be. */
function counted(handIn: HandIn, { plan, known }: Candidate): Counted | string {
  const { name, results, revision } = handIn;
  if (handIn.plan !== plan.id)
    return `The hand-in of ${name} is for another plan, “${planTitle(handIn)}”.`;
  const own = known.get(revision);
  const versions = own
    ? itemVersions(own)
    : (handIn.versions ??
      [...known.values()]
        .map((one) => versionsIn(one, revision))
        .find(Boolean));
  if (!versions)
    return `The hand-in of ${name} is for a version of this plan that this browser does not have. Add that version’s file.`;
  if (results.length !== versions.length)
    return `The hand-in of ${name} is damaged: its number of results is ${results.length}, not ${versions.length}.`;
  return { handIn, versions, known: own };
}

const BY_NAME = new Intl.Collator('en', { numeric: true });

export interface Sorted {
  /** In the order of their names. */
  handIns: Counted[];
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

/** Keeps each student's latest hand-in for any version of this plan, and says why each other one is left out. */
export function selectHandIns(
  received: readonly Received[],
  candidate: Candidate,
): Sorted {
  const latestFirst = received.toSorted(
    (one, other) =>
      Date.parse(other.handIn.saved) - Date.parse(one.handIn.saved),
  );
  const kept = new Map<string, Counted & { source: string }>();
  const leftOut: Refusal[] = [];
  for (const { handIn, source } of latestFirst) {
    const { student, name } = handIn;
    const who = `${student} ${name.toLowerCase()}`;
    const later = kept.get(who);
    const found = counted(handIn, candidate);
    if (typeof found === 'string') leftOut.push({ source, cause: found });
    else if (later) {
      const cause = `It is a duplicate: ${name} handed in again, in “${later.source}”.`;
      leftOut.push({ source, cause });
    } else kept.set(who, { ...found, source });
  }
  const handIns = [...kept.values()].sort((one, other) =>
    BY_NAME.compare(one.handIn.name, other.handIn.name),
  );
  const remarks = remarksOn(handIns.map(({ handIn }) => handIn));
  return { handIns, leftOut, remarks };
}
