import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { LessonOutline, StepOutline } from '../../formats/lesson.ts';
import {
  readLinkNumbers,
  writeLinkNumbers,
} from '../../formats/numbersLink.ts';
import { progressStore, recordStep } from '../../store/progress.ts';
import {
  createSceneStore,
  type Arrival,
  type SceneState,
  type SceneStore,
} from '../../store/sceneStore.ts';
import { changedNumbers, offeredNumbers } from '../../store/stepSetup.ts';
import { rewriteAddress, stepPath, useAddress } from '../address.ts';

interface LessonScene {
  store: SceneStore;
  /** Why the numbers in the address were not used. */
  problem?: string;
}

function pathOf(
  slug: string,
  { step, lessonNumbers, settled }: SceneState,
): string {
  const query = writeLinkNumbers(changedNumbers(step, lessonNumbers, settled));
  return (
    stepPath(slug, step.id) + (query.length > 0 ? `?${query.join('&')}` : '')
  );
}

/** A lesson's scene, kept in step with the address and with saved progress. */
export function useLessonScene(
  lesson: LessonOutline,
  step: StepOutline,
): LessonScene {
  const { slug } = lesson;
  const { query } = useAddress();
  const { arrival, problem } = useMemo(() => {
    const { numbers, problem } = readLinkNumbers(
      query,
      offeredNumbers(step, lesson.numbers),
    );
    const arrival: Arrival = {
      numbers: Object.keys(numbers).length > 0 ? numbers : undefined,
      answer:
        step.question &&
        progressStore.getState().lessons[slug]?.[step.id]?.answer,
    };
    return { arrival, problem };
  }, [query, step, slug, lesson.numbers]);

  const [store] = useState(() =>
    createSceneStore(lesson.numbers, step, arrival),
  );
  const entered = useRef(arrival);
  useLayoutEffect(() => {
    if (entered.current !== arrival)
      store.getState().actions.enter(step, arrival);
    entered.current = arrival;
  }, [store, step, arrival]);

  useEffect(() => {
    recordStep(slug, step.id, store.getState().goalMet ? { solved: true } : {});
    // A refused link stays in the address bar, where it can be mended.
    if (!problem) rewriteAddress(pathOf(slug, store.getState()));
    return store.subscribe((now, before) => {
      if (now.step !== step || before.step !== step) return;
      if (now.settled !== before.settled) rewriteAddress(pathOf(slug, now));
      if (now.answer !== before.answer)
        recordStep(slug, step.id, { answer: now.answer });
      if (now.goalMet && !before.goalMet)
        recordStep(slug, step.id, { solved: true });
    });
  }, [store, slug, step, arrival, problem]);

  return { store, problem };
}
