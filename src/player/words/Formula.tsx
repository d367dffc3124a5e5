import { use, useLayoutEffect, useMemo, useRef, type ReactNode } from 'react';
import styles from '../../components/math/Formula.module.css';
import { NotationContext } from '../../components/math/notationContext.ts';
import { useShrinkToFit } from '../../components/math/useShrinkToFit.ts';
import { useTypeset } from '../../components/math/useTypeset.ts';
import { MOMENTS } from '../../store/lessonSelectors.ts';
import {
  HeldValuesContext,
  useLesson,
  useLessonStore,
  useSettledValues,
  useSimulation,
} from '../lessonContext.ts';
import { fadeTerms } from './fading.ts';
import { FewestFiguresContext } from './Givens.tsx';
import { fillSlots, isTimed, slotTexts, slotWriter } from './slots.ts';

export interface FormulaProps {
  tex: string;
  display?: boolean;
  /** Punctuation that follows, and must not fall to the next line alone. */
  tail?: string;
}

/** Typeset when an edit ends; during one, only its numbers are rewritten. */
export function Formula({ tex, display, tail }: FormulaProps): ReactNode {
  const store = useLessonStore();
  const held = use(HeldValuesContext);
  const simulation = useSimulation();
  const settled = useSettledValues();
  const fewest = use(FewestFiguresContext);
  const timed = isTimed(tex, simulation);
  // During playback, its numbers are rewritten as they are during a drag.
  const pausedAt = useLesson(({ time, playing }) =>
    timed && !playing ? time : MOMENTS.start,
  );
  const filled = useMemo(
    () => fillSlots(tex, simulation, settled, pausedAt, fewest),
    [tex, simulation, settled, pausedAt, fewest],
  );
  const notation = use(NotationContext);
  const typeset = useTypeset();
  const html = useMemo(
    () => typeset(filled, { displayMode: display, fleqn: true }, notation),
    [typeset, filled, display, notation],
  );

  const root = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const element = root.current;
    if (!element) return;
    element.innerHTML = html;
    fadeTerms(element, tex, simulation, settled);
    if (held) return;
    const write = slotWriter(element);
    const show = (): void => {
      const { values, time, playing } = store.getState();
      write(
        slotTexts(
          tex,
          simulation,
          { values, settled, time, playing: timed && playing },
          fewest,
        ),
      );
      fadeTerms(element, tex, simulation, values);
    };
    // On a slow network, the words can arrive during a drag.
    const state = store.getState();
    if (state.values !== state.settled) show();
    // React need not hear of each move of a drag.
    return store.subscribe((now, before) => {
      const changed = now.values !== before.values || (timed && now.playing);
      if (changed && now.step === before.step) show();
    });
  }, [store, held, simulation, settled, tex, html, timed, fewest]);
  useShrinkToFit(root, display === true);

  return (
    <span className={display ? styles.display : styles.inline}>
      <span ref={root} translate="no" />
      {tail}
    </span>
  );
}
