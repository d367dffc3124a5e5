import { use, useState, type ReactNode } from 'react';
import { LessonContext } from '../../../player/lessonContext.ts';
import { useShortcuts } from '../../../site/useShortcuts.ts';
import { recordIn } from '../../../store/lessonRecord.ts';
import { LabContext } from '../../../tools/lab/store/labContext.ts';
import { createLabStore } from '../../../tools/lab/store/labStore.ts';
import { SlideFrame } from '../../presenter/SlideFrame.tsx';
import { SlideWords, StepSlide } from '../../presenter/StepSlide.tsx';
import { SlideNameContext, talkStore } from '../../presenter/talk.ts';
import { LabFigure } from '../LabFigure.tsx';
import type { ItemProps } from '../loadPlan.ts';
import { NumbersProblem } from '../NumbersProblem.tsx';
import { usePlaceInPlan } from '../openPlan.ts';
import { useStepStore } from '../useStepStore.ts';
import { OwnSlideWords, revealCues } from './OwnSlideWords.tsx';
import { useRevealed } from './useRevealed.ts';

export function PlanStepSlide({ item, figure }: ItemProps<'step'>): ReactNode {
  const { slug, step, Content, problem } = figure;
  const name = use(SlideNameContext);
  // A question with no right answer may still hold the outcome back.
  const own = useRevealed(
    item.question && step.question ? ['Reveal'] : revealCues(item),
  );
  const revealed = own.count > 0;
  const store = useStepStore(figure, () => recordIn(talkStore, name), revealed);
  return (
    <LessonContext value={store}>
      <StepSlide
        slug={slug}
        stop={usePlaceInPlan()}
        thing="plan"
        presses={[own]}
      >
        <NumbersProblem problem={problem} />
        <OwnSlideWords {...{ item, revealed }} />
        {Content && <SlideWords Content={Content} />}
      </StepSlide>
    </LessonContext>
  );
}

/** One press runs the scene, because a scene may have no last collision to stop at. */
export function LabSlide({ item, figure }: ItemProps<'lab'>): ReactNode {
  const [store] = useState(() => createLabStore(figure.opening));
  const { play, pause, restart } = store.getState().actions;
  const run = useRevealed([...revealCues(item), 'Play']);
  const playsAt = revealCues(item).length;
  const presses = {
    cue: run.cue,
    forward() {
      run.forward();
      if (run.count !== playsAt) return;
      restart();
      play();
    },
    back() {
      pause();
      restart();
      return run.back();
    },
  };
  useShortcuts({ ' ': () => (store.getState().playing ? pause() : play()) });
  const hasWords = Boolean(item.note || item.question);
  return (
    <LabContext value={store}>
      <SlideFrame
        stop={usePlaceInPlan()}
        thing="plan"
        presses={[presses]}
        stage={<LabFigure />}
      >
        {hasWords && <OwnSlideWords item={item} revealed={run.count > 0} />}
      </SlideFrame>
    </LabContext>
  );
}
