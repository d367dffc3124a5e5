import { FINDS_NEEDED } from '../../components/figures/two-balls/plane/planeScene.ts';
import type { StepOutline } from '../../formats/lesson.ts';
import { encounterOf, type Encounter } from '../../physics/encounter.ts';
import { obeys, pointsObeying, type Law } from '../../physics/laws.ts';
import type { Setup } from '../../physics/setup.ts';
import type { Vec } from '../../physics/vec.ts';

/** The law that a step asks the student to find points for, if any. */
export function huntedLaw({
  figures: { plane = [] },
}: Pick<StepOutline, 'figures'>): Law | undefined {
  if (plane.includes('huntMomentum')) return 'momentum';
  return plane.includes('huntEnergy') ? 'energy' : undefined;
}

/** The finds that still obey the law: new numbers make a new hunt. */
export function findsOn(
  law: Law,
  encounter: Encounter,
  finds: readonly Vec[],
): Vec[] {
  return finds.filter((point) => obeys(law, encounter, point));
}

export function pointsToFind(
  setup: Setup,
  step: StepOutline,
  finds: readonly Vec[],
): Vec[] | undefined {
  const [law, encounter] = [huntedLaw(step), encounterOf(setup)];
  return law && findsOn(law, encounter, finds).length < FINDS_NEEDED
    ? pointsObeying(law, encounter, FINDS_NEEDED)
    : undefined;
}
