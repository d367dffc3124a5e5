import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import buttons from '../../../components/controls/Button.module.css';
import { filterEntries } from '../../../formats/records.ts';
import { isPrivate, linkTo } from '../../../site/share/links.ts';
import { fitsQrCode, QrCode } from '../../../site/share/QrCode.tsx';
import { useTitle } from '../../../site/useTitle.ts';
import { planTitle } from '../../../tools/plan/plan.ts';
import { SlideFrame } from '../../presenter/SlideFrame.tsx';
import { SlideNameContext, talkStore } from '../../presenter/talk.ts';
import type { LoadedItem } from '../loadPlan.ts';
import { slideName, useOpenPlan, useStop } from '../openPlan.ts';
import { LabSlide, PlanStepSlide } from './figureSlides.tsx';
import { OwnSlideWords, revealCues } from './OwnSlideWords.tsx';
import { PracticeSlide, SolveSlide } from './problemSlides.tsx';
import styles from './Slides.module.css';
import { useRevealed } from './useRevealed.ts';

function WordsSlide({ item }: { item: LoadedItem }): ReactNode {
  const presses = useRevealed(revealCues(item));
  return (
    <SlideFrame stop={useStop()} thing="plan" presses={[presses]}>
      <div className={styles.words}>
        <OwnSlideWords item={item} revealed={presses.count > 0} />
      </div>
    </SlideFrame>
  );
}

function ItemSlide({ item }: { item: LoadedItem }): ReactNode {
  const { figure } = item;
  switch (figure?.type) {
    case 'step':
      return <PlanStepSlide {...{ item, figure }} />;
    case 'lab':
      return <LabSlide {...{ item, figure }} />;
    case 'solve':
      return <SolveSlide {...{ item, figure }} />;
    case 'practice':
      return <PracticeSlide {...{ item, figure }} />;
    case undefined:
      return <WordsSlide item={item} />;
  }
}

/** After a rehearsal, or before a second class. */
function StartAfresh(): ReactNode {
  const prefix = slideName(useOpenPlan().plan);
  const isOther = (name: string): boolean => !name.startsWith(prefix);
  const used = useStore(talkStore, ({ slides }) =>
    Object.keys(slides).some((name) => !isOther(name) && name !== prefix),
  );
  const clear = (): void =>
    talkStore.update((talk) => ({
      ...talk,
      lessons: filterEntries(talk.lessons, isOther),
      slides: filterEntries(talk.slides, isOther),
    }));
  return (
    used && (
      <button className={buttons.button} onClick={clear}>
        Hide all answers, and clear the counts
      </button>
    )
  );
}

/** The slides before the first item and after the last. */
function CoverSlide(): ReactNode {
  const { plan, path, place } = useOpenPlan();
  const stop = { ...useStop(), title: planTitle(plan) };
  const link = linkTo(path, location.href);
  const offersLink = place > 0 && !isPrivate(link) && fitsQrCode(link);
  return (
    <SlideFrame stop={stop} thing="plan" presses={[]}>
      <div className={styles.cover}>
        <p>
          {place === 0
            ? 'Page Down or → starts, and ? lists the other keys.'
            : 'That is the end.'}
        </p>
        {offersLink && (
          <>
            <p>Scan this to go through it again by yourself.</p>
            <QrCode link={link} />
          </>
        )}
        {place === 0 && <StartAfresh />}
      </div>
    </SlideFrame>
  );
}

/** A plan for a projector. It runs from the clicker alone. */
export function PlanSlides(): ReactNode {
  const { plan, items, place } = useOpenPlan();
  const item = items[place - 1];
  useTitle(item ? `${item.title} · ${planTitle(plan)}` : planTitle(plan));
  return (
    <SlideNameContext value={slideName(plan, item?.key)}>
      {item ? <ItemSlide key={item.key} item={item} /> : <CoverSlide />}
    </SlideNameContext>
  );
}
