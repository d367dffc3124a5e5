import type { StepOutline } from '../../formats/lesson.ts';
import type { PlayerStore } from '../../player/lessonContext.ts';
import type { Playable } from '../../player/playableLesson.ts';
import { clockOf } from '../../store/lessonSelectors.ts';
import { createLessonStore } from '../../store/lessonStore.ts';
import { completedViews } from '../../store/stepValues.ts';

/** A step as a student would have left it, with its question answered. */
export function answeredStore(
  playable: Playable,
  step: StepOutline,
): PlayerStore {
  const simulation = playable.simulationOf(step);
  // At its start, a long run has nothing to show on paper.
  const at = clockOf({ step, simulation })?.long ? 'end' : step.at;
  const store = createLessonStore(
    playable,
    { ...step, at },
    {
      revealed: true,
      numbers: completedViews(simulation.parameters, step),
    },
  );
  const { values, actions } = store.getState();
  const points = simulation.pointsToFind(values, step, []);
  if (points) actions.addFinds(points);
  return store;
}
