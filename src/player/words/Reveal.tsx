import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import { prefersReducedMotion } from '../../components/plot/motion.ts';
import {
  guessedValues,
  hasGuess,
  isAsking,
} from '../../store/lessonSelectors.ts';
import {
  HeldValuesContext,
  useLesson,
  useSettledLesson,
} from '../lessonContext.ts';

/** The height over which the last line fades. */
const MARGIN = 24;

/** Scrolls towards the end of the new words, but keeps the marked options or the reply in view. */
export function scrollToReply(words: HTMLElement): void {
  const column = words.closest('article');
  const kept = column?.querySelector(
    '[data-verdict=right], [data-verdict=wrong], [data-reply]',
  );
  if (!column || !kept) return;
  const { top, bottom } = column.getBoundingClientRect();
  const wanted = words.getBoundingClientRect().bottom - bottom + MARGIN;
  const allowed = kept.getBoundingClientRect().top - top;
  column.scrollBy({
    top: Math.max(0, Math.min(wanted, allowed)),
    behavior: prefersReducedMotion() ? 'auto' : 'smooth',
  });
}

/** Words that would give the step's prediction away. */
export function Reveal({ children }: { children: ReactNode }): ReactNode {
  const asking = useLesson(isAsking);
  const words = useRef<HTMLDivElement>(null);
  const wasAsking = useRef(asking);
  useEffect(() => {
    if (wasAsking.current && words.current) scrollToReply(words.current);
    wasAsking.current = asking;
  }, [asking]);
  return !asking && <div ref={words}>{children}</div>;
}

/**
 * Words about the student's own guess, with the numbers that it was about. An
 * answer can also be shown without one.
 */
export function Guessed({ children }: { children: ReactNode }): ReactNode {
  const lesson = useLesson((state) => state.lesson);
  const step = useLesson((state) => state.step);
  const answer = useLesson((state) => state.answer);
  const current = useSettledLesson(hasGuess);
  const guessed = useMemo(
    () => guessedValues({ lesson, step, answer }),
    [lesson, step, answer],
  );
  if (!current && !guessed) return null;
  return (
    <HeldValuesContext value={guessed}>
      <div>{children}</div>
      {!current && (
        <p>
          That guess was about the numbers that the figure had when you made it.
        </p>
      )}
    </HeldValuesContext>
  );
}
